import { Flags } from '@oclif/core';
import { type Output, TldrxCommand } from '../command.js';
import { noteFlag, optionalArg, requiredArg, runArg, runFlag } from '../flags.js';
import { afterDecision } from '../outputs.js';

export class RunCancel extends TldrxCommand {
  static override summary = 'End a run for good. A turn in flight is stopped; branches and files stay.';
  static override examples = ['tldrx run cancel --note "no longer needed"'];
  static override args = runArg;
  static override flags = { ...runFlag, note: noteFlag('Why.') };

  protected async perform(): Promise<Output> {
    const { args, flags } = await this.parse(RunCancel);
    const { operations } = await import('@tldrx/stage-runner');
    const input = { run: await this.runNamed(flags, args.run), note: flags.note };
    const json = await operations['run-cancel'].run(this.context(flags), input);
    const text = `Run ${json.run} ${json.changed ? 'is' : 'was already'} cancelled. Its files and branches stay.\nNext: tldrx run new <slug> --brief "what you want"`;
    return { json, text };
  }
}

export class RunAttend extends TldrxCommand {
  static override summary =
    'Hand a run to a host or to CI, after which this machine launches no agent on it, or take it back.';
  static override examples = ['tldrx run attend host', 'tldrx run attend --none'];
  static override args = { by: optionalArg('host or ci.'), ...runArg };
  static override flags = { ...runFlag, none: Flags.boolean({ summary: 'Hand the run back to the engine.' }) };

  protected async perform(): Promise<Output> {
    const { args, flags } = await this.parse(RunAttend);
    const { operations } = await import('@tldrx/stage-runner');
    const by = args.by === 'host' || args.by === 'ci' ? args.by : null;
    if (flags.none ? args.run !== undefined : by === null)
      this.error('expected "run attend host|ci [run]" or "run attend --none [run]"');
    const context = this.context(flags);
    const attendedBy = flags.none ? null : by;
    const run = await this.runNamed(flags, flags.none ? args.by : args.run);
    const json = await operations['run-attend'].run(context, { run, attended_by: attendedBy });
    const text = `Run ${json.run} is ${json.changed ? 'now' : 'already'} ${attendedBy ? { host: 'attended by a host', ci: 'handed to CI' }[attendedBy] : 'unattended'}.`;
    return afterDecision(context, { json, text }, flags);
  }
}

export class AcceptRed extends TldrxCommand {
  static override summary = 'Record a check as known to fail, so that it blocks no story.';
  static override examples = ['tldrx run accept-red lint --note "red since the formatter upgrade"'];
  static override args = { check: requiredArg('<check>, or <repo>:<check>.') };
  static override flags = { ...runFlag, note: noteFlag('Why it fails.') };

  protected async perform(): Promise<Output> {
    const { args, flags } = await this.parse(AcceptRed);
    const { operations } = await import('@tldrx/stage-runner');
    const context = this.context(flags);
    const json = await operations['run-accept-red'].run(context, {
      run: flags.run,
      check: args.check,
      note: flags.note,
    });
    return afterDecision(
      context,
      {
        json,
        text: `${args.check} is a known failure: it blocks no story, and shows at the gate.`,
      },
      flags,
    );
  }
}

export class Note extends TldrxCommand {
  static override summary = "Record a moment in the run's events. It decides nothing.";
  static override usage = 'note [RUN] TEXT';
  static override examples = ['tldrx note "waiting for the staging database"'];
  static override args = {
    first: requiredArg('The note; or the run, when the note follows.'),
    text: optionalArg('The note, in quotes.'),
  };
  static override flags = runFlag;

  protected async perform(): Promise<Output> {
    const { args, flags } = await this.parse(Note);
    const { operations } = await import('@tldrx/stage-runner');
    const run = await this.runNamed(flags, args.text === undefined ? undefined : args.first);
    const json = await operations.note.run(this.context(flags), { run, note: args.text ?? args.first });
    return { json, text: `Noted in ${json.run}.` };
  }
}
