import { Flags } from '@oclif/core';
import { type Output, TldrxCommand } from '../command.js';
import { modelFlag, requiredArg, usdFlag, usdOf } from '../flags.js';

export class RunNew extends TldrxCommand {
  static override summary = 'Open a run for one piece of work. Nothing is launched.';
  static override examples = ['tldrx run new bulk-pricing --brief "10% off from ten units" --budget 25'];
  static override args = { slug: requiredArg('A short name, which becomes part of the run id and its branches.') };
  static override flags = {
    title: Flags.string({ summary: "By default the brief's first line." }),
    brief: Flags.string({ summary: 'What you want.', helpValue: '<text>', exclusive: ['brief-file'] }),
    'brief-file': Flags.string({ summary: 'Read the brief from a file, or from stdin with -.', helpValue: '<path>' }),
    scope: Flags.string({ summary: 'The kind of work, which sets stages, gates and budget (default feature).' }),
    budget: usdFlag("The hard ceiling; by default the scope's."),
    gates: Flags.string({ summary: "Replace the scope's gates: plan,build:agent, all or none." }),
    'attended-by': Flags.option({
      summary: 'host: a host performs the turns. ci: only run auto --ci launches them.',
      options: ['host', 'ci'] as const,
    })(),
    repos: Flags.string({ summary: 'The repos of the run, with commas; by default all.' }),
    base: Flags.string({ summary: 'Start from this commit instead of the one checked out.', helpValue: '<ref>' }),
    model: modelFlag,
  };

  protected async perform(): Promise<Output> {
    const { args, flags } = await this.parse(RunNew);
    const { operations } = await import('@tldrx/stage-runner');
    const { parseGateList } = await import('@tldrx/stage-runner/internal');
    const { formatUsd } = await import('@tldrx/budget');
    const created = await operations['run-new'].run(this.context(flags), {
      slug: args.slug,
      title: flags.title,
      brief: flags['brief-file'] === undefined ? flags.brief : await readBrief(flags['brief-file']),
      scope: flags.scope,
      budget_usd: await usdOf(flags.budget),
      gates: flags.gates === undefined ? undefined : parseGateList(flags.gates),
      attended_by: flags['attended-by'],
      repos: flags.repos
        ?.split(',')
        .map((name) => name.trim())
        .filter(Boolean),
      base: flags.base,
      model: flags.model,
    });
    const lines = [
      `Opened run ${created.run} (${created.scope}, ceiling ${formatUsd(created.ceiling_usd)}) in ${created.folder}`,
      ...Object.entries(created.base).map(([repo, commit]) => `Base: ${repo} at ${commit}`),
      `Gates: ${Object.entries(created.gates_policy)
        .map(([stage, policy]) => `${stage}:${policy}`)
        .join(' ')}`,
      `Next: ${created.next}`,
    ];
    return { json: created, text: lines.join('\n'), warnings: created.warnings };
  }
}

async function readBrief(path: string): Promise<string> {
  const { readText, readTextStream } = await import('@tldrx/state-files/internal');
  return path === '-' ? readTextStream(process.stdin, 'the brief on stdin') : readText(path);
}
