import { Flags } from '@oclif/core';
import type { Turn } from '@tldrx/reports';
import { type Output, TldrxCommand } from '../command.js';
import { runArg, runFlag } from '../flags.js';

/** Resolves once the text has left, so that a slow reader does not make it pile up. */
function write(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, () => resolve()));
}

export class Cost extends TldrxCommand {
  static override summary = 'Show what a run cost, by turn, stage, story, role and model.';
  static override examples = ['tldrx cost', 'tldrx cost --all --json'];
  static override args = runArg;
  static override flags = { ...runFlag, all: Flags.boolean({ summary: 'Cover every run.', exclusive: ['run'] }) };

  protected async perform(): Promise<Output> {
    const { args, flags } = await this.parse(Cost);
    if (flags.all && args.run !== undefined) this.error('--all covers every run, so it takes no run');
    const { costText, reportOperations, turnsText } = await import('@tldrx/reports');
    const input = { run: await this.runNamed(flags, args.run), all: flags.all };
    // The turns are printed as they are read, since there may be more than memory holds.
    let opening = '{"version":1,"turns":[';
    const onTurns = (turns: Turn[]): Promise<void> => {
      if (!flags.json) return write(`${turnsText(turns, { withRun: flags.all })}\n`);
      const text = opening + JSON.stringify(turns).slice(1, -1);
      opening = ',';
      return write(text);
    };
    const json = await reportOperations.cost.run({ ...this.context(flags), onTurns }, input);
    const { version: _, turns: __, ...report } = json;
    const streamed = opening === ',';
    const text = streamed ? `],${JSON.stringify(report).slice(1)}` : costText(report);
    return { json, text, streamed, warnings: report.warnings };
  }
}
