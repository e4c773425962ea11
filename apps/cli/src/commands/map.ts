import type { FileChanges } from '@tldrx/workspace';
import { type Output, TldrxCommand } from '../command.js';

export const keptLines = ({ kept }: FileChanges): string[] =>
  kept.map((path) => `Kept ${path} as you edited it; delete it to have it written afresh.`);

export class MapRepos extends TldrxCommand {
  static override summary = "Refresh each repo's map and conventions from its current commit.";
  static override examples = ['tldrx map'];

  protected async perform(): Promise<Output> {
    const { flags } = await this.parse(MapRepos);
    const { operations } = await import('@tldrx/stage-runner');
    const result = await operations.map.run(this.context(flags), {});
    const repos = result.repos.map(({ repo, path, commit, files }) => {
      const source = commit
        ? `${files} ${files === 1 ? 'file' : 'files'} at ${commit.slice(0, 7)}`
        : 'nothing committed yet';
      return `${repo}: ${source}, mapped in ${path}/`;
    });
    const written = result.written.length > 0 ? result.written.map((path) => `Wrote ${path}`) : ['Nothing changed.'];
    return { json: result, text: [...repos, ...written, ...keptLines(result)].join('\n'), warnings: result.notes };
  }
}
