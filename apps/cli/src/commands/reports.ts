import { Flags } from '@oclif/core';
import { type Output, TldrxCommand } from '../command.js';
import { runArg, runFlag } from '../flags.js';

export class Replay extends TldrxCommand {
  static override summary = 'Tell what happened in a run, in order, as Markdown.';
  static override examples = ['tldrx replay', 'tldrx replay bulk-pricing > story.md'];
  static override args = runArg;
  static override flags = runFlag;

  protected async perform(): Promise<Output> {
    const { args, flags } = await this.parse(Replay);
    const { reportOperations } = await import('@tldrx/reports');
    const story = await reportOperations.replay.run(this.context(flags), { run: await this.runNamed(flags, args.run) });
    return { json: story, text: story.markdown };
  }
}

export class Retro extends TldrxCommand {
  static override summary = "Write a run's retro.md, and propose lessons.";
  static override examples = ['tldrx retro', 'tldrx retro --apply'];
  static override args = runArg;
  static override flags = { ...runFlag, apply: Flags.boolean({ summary: 'Give each lesson to its expert, once.' }) };

  protected async perform(): Promise<Output> {
    const { args, flags } = await this.parse(Retro);
    const { reportOperations } = await import('@tldrx/reports');
    const input = { run: await this.runNamed(flags, args.run), apply: flags.apply };
    const written = await reportOperations.retro.run(this.context(flags), input);
    const { run, markdown, path, lessons, applied } = written;
    const lines = [markdown, `Written to ${path}`];
    if (applied) {
      const experts = [...new Set(applied.added.map(({ expert }) => expert))].join(', ');
      lines.push(
        `Lessons added: ${applied.added.length}${experts && ` (${experts})`}; already known: ${applied.skipped.length}.`,
      );
    } else if (lessons.length > 0) lines.push(`To give the lessons to their experts: tldrx retro --apply --run ${run}`);
    return { json: written, text: lines.join('\n') };
  }
}
