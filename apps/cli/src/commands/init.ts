import { basename } from 'node:path';
import type { Repo } from '@tldrx/schemas';
import { clip } from '@tldrx/utils';
import type { InitResult } from '@tldrx/workspace';
import { type Output, TldrxCommand } from '../command.js';
import { keptLines } from './map.js';

const headline = ({ name, default_branch, stack, package_manager }: Repo): string =>
  `Repo ${name}, default branch ${default_branch ?? 'not found'}: ${stack.join(', ') || 'no stack found'}${package_manager ? `, with ${package_manager}` : ''}`;

/** Where there are many files, their folder stands for them. */
function shortly(paths: string[]): string {
  const places = paths.map((path) =>
    path
      .replace(/^(\.tldrx\/(?:map|conventions|experts|schemas)\/).*/s, '$1')
      .replace(/^((?:\.tldrx|tldrx-work)\/\.).*/s, '$1*'),
  );
  return [...new Set(places)].join(', ');
}

const MAX_LEFT_OUT = 12;
const MAX_LINE = 100;

/** What was not found for a repo, and what its CI runs besides. */
function gapLines({ missing, left_out }: InitResult, repo: string): string[] {
  const names = missing.flatMap((entry) => (entry.repo === repo ? [entry.command] : []));
  const left = left_out.filter((entry) => entry.repo === repo);
  const lines = left.map(
    ({ command, reason, file, job }) => `    ${clip(command, MAX_LINE)}: ${reason} (${basename(file)}, ${job})`,
  );
  return [
    ...(names.length > 0 ? [`  Not found: ${names.join(', ')}`] : []),
    ...(lines.length > 0 ? ['  Left out of what its CI runs:', ...lines.slice(0, MAX_LEFT_OUT)] : []),
    ...(lines.length > MAX_LEFT_OUT ? [`    and ${lines.length - MAX_LEFT_OUT} more, which --json lists`] : []),
  ].map((line) => line.replace(/\p{Cc}/gu, ' '));
}

export class Init extends TldrxCommand {
  static override summary = 'Set up tldrx in this repo. Run again, it adds what is new and keeps your edits.';
  static override examples = ['tldrx init'];

  protected async perform(): Promise<Output> {
    const { flags } = await this.parse(Init);
    const { operations } = await import('@tldrx/stage-runner');
    const { describeCommand } = await import('@tldrx/run-command');
    const result = await operations.init.run(this.context(flags), {});
    const repos = result.repos.flatMap((repo) => [
      headline(repo),
      ...Object.entries(repo.commands).map(
        ([key, command]) => `  ${key}: ${command ? describeCommand(command) : 'not declared'}`,
      ),
      ...gapLines(result, repo.name),
    ]);
    const changed = [...result.written, ...result.removed];
    const lines = [
      changed.length > 0
        ? `Wrote ${shortly(changed)} in ${result.root}`
        : `${result.root} is already set up; nothing changed.`,
      ...repos,
      ...result.added.map((change) => `Added ${change}`),
      ...keptLines(result),
      ...result.notes,
      `Next: ${result.next}`,
    ];
    return { json: result, text: lines.join('\n') };
  }
}
