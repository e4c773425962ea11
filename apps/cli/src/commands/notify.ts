import { type Output, TldrxCommand } from '../command.js';

export class NotifyTest extends TldrxCommand {
  static override summary = 'Send the notifier a sample, and show what happened.';
  static override examples = ['tldrx notify test'];

  protected async perform(): Promise<Output> {
    const { flags } = await this.parse(NotifyTest);
    const { operations } = await import('@tldrx/stage-runner');
    const { shellLine } = await import('@tldrx/run-command');
    const json = await operations['notify-test'].run(this.context(flags), {});
    const { argv, notification, output, reason } = json;
    const lines = [`Ran: ${shellLine(argv)}`, `On its stdin: ${JSON.stringify(notification)}`];
    const fix = 'correct notify.command in .tldrx/workspace.yml, or the program, then: tldrx notify test';
    return {
      json,
      text: [...lines, output && `It printed:\n${output}`, !reason && 'Sent.'].filter(Boolean).join('\n'),
      problem: reason ? { code: 'notify-failed', message: `the notifier failed: ${reason}`, fix } : null,
      exitCode: reason ? 1 : 0,
    };
  }
}
