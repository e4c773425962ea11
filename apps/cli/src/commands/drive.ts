import { Flags } from '@oclif/core';
import { type Output, TldrxCommand } from '../command.js';
import { runArg, runFlag } from '../flags.js';

export class Drive extends TldrxCommand {
  static override summary = 'Print the mandate under which an agent session drives a run. It changes nothing.';
  static override examples = ['tldrx drive --unattended', 'tldrx drive --attended payments'];
  static override args = runArg;
  static override flags = {
    ...runFlag,
    unattended: Flags.boolean({ summary: 'The owner leaves; the driver signs the gates that they delegated.' }),
    attended: Flags.boolean({ summary: 'The owner stays, and closes every gate.' }),
  };

  protected async perform(): Promise<Output> {
    const { args, flags } = await this.parse(Drive);
    if (Boolean(flags.attended) === Boolean(flags.unattended))
      this.error('drive needs exactly one of --unattended and --attended');
    const { operations } = await import('@tldrx/stage-runner');
    const mode = flags.attended ? 'attended' : 'unattended';
    const json = await operations.drive.run(this.context(flags), { mode, run: args.run ?? flags.run });
    return { json, text: json.text };
  }
}
