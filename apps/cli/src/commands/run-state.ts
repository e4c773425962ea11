import { type Output, TldrxCommand } from '../command.js';
import { runArg, runFlag } from '../flags.js';
import { afterDecision } from '../outputs.js';

const UNTOUCHED = 'The files are as tldrx left them.';

export class RunStateAccept extends TldrxCommand {
  static override summary = 'Keep state files that were edited during a turn, or that git rewound.';
  static override examples = ['tldrx run state accept'];
  static override args = runArg;
  static override flags = runFlag;

  protected async perform(): Promise<Output> {
    const { args, flags } = await this.parse(RunStateAccept);
    const { operations } = await import('@tldrx/stage-runner');
    const run = await this.runNamed(flags, args.run, true);
    const context = this.context(flags);
    const json = await operations['run-state-accept'].run(context, { run });
    if (json.deleted) return { json, text: `Run ${json.run} is gone.\nNext: ${json.next}` };
    return afterDecision(
      context,
      { json, text: json.changed ? `Accepted: ${json.files.join(', ')}` : UNTOUCHED },
      flags,
    );
  }
}

export class RunStateRestore extends TldrxCommand {
  static override summary = 'Put back the state files as tldrx last wrote them. The replaced ones are kept as .bak.';
  static override examples = ['tldrx run state restore'];
  static override args = runArg;
  static override flags = runFlag;

  protected async perform(): Promise<Output> {
    const { args, flags } = await this.parse(RunStateRestore);
    const { operations } = await import('@tldrx/stage-runner');
    const context = this.context(flags);
    const ruling = await operations['run-state-restore'].run(context, {
      run: await this.runNamed(flags, args.run, true),
    });
    const kept = ruling.backups.length > 0 ? `\nWhat was there is kept in: ${ruling.backups.join(', ')}` : '';
    const text = ruling.changed ? `Restored: ${ruling.files.join(', ')}${kept}` : UNTOUCHED;
    return afterDecision(context, { json: ruling, text }, flags);
  }
}
