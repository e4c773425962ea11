import { resolve } from 'node:path';
import { Flags } from '@oclif/core';
import { type Output, TldrxCommand } from '../command.js';

export class Dashboard extends TldrxCommand {
  static override summary = 'Serve a read-only page of every run on loopback, or write it as one file.';
  static override examples = ['tldrx dashboard', 'tldrx dashboard --out dashboard.html'];
  static override flags = {
    out: Flags.string({
      summary: 'Write one self-contained HTML file instead.',
      helpValue: '<file>',
      exclusive: ['port'],
    }),
    port: Flags.integer({
      summary: 'By default 4870, or any free one; 0 takes any.',
      min: 0,
      max: 65_535,
      helpValue: '<n>',
    }),
  };

  protected async perform(): Promise<Output> {
    const { flags } = await this.parse(Dashboard);
    const { serveDashboard, writeDashboard } = await import('@tldrx/reports');
    const { inWorkspace } = await import('@tldrx/stage-runner/internal');
    const options = inWorkspace(this.context(flags));
    if (flags.out !== undefined) {
      const file = resolve(flags.out);
      await writeDashboard({ ...options, file });
      return { json: { file }, text: `Written to ${file}` };
    }
    // The server keeps the process alive after this returns. It holds nothing, so a signal may simply end it.
    const { url } = await serveDashboard({ ...options, port: flags.port });
    process.once('SIGINT', () => process.exit(130));
    return { json: { url }, text: `The dashboard is at ${url} (Ctrl-C stops it)` };
  }
}
