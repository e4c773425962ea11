import { shellLine } from '@tldrx/run-command';
import { type Output, TldrxCommand } from '../command.js';

const WELCOME = `tldrx hands a piece of software work to coding agents, through five gated stages.
This folder is not set up for it yet.

Every command: tldrx --help
A free trial run in a sample repo: tldrx demo`;

/** A run that ended overnight is the news. */
async function afterTheLastRun(root: string): Promise<string> {
  const { listRuns } = await import('@tldrx/state-files');
  const run = listRuns(root).at(-1);
  if (run === undefined) return 'No run is open.';
  return `No run is open. How the latest ended: ${shellLine(['tldrx', 'run', 'status', '--run', run])}`;
}

/** A bare `tldrx`: what waits here, and the line to type. */
export class Overview extends TldrxCommand {
  protected async perform(): Promise<Output> {
    const { flags } = await this.parse(Overview);
    const { operations, statusText } = await import('@tldrx/stage-runner');
    const json = await operations.tldrx.run(this.context(flags), {});
    const { root, runs } = json;
    const [first, second] = runs;
    if (!first) return { json, text: `${root === null ? WELCOME : await afterTheLastRun(root)}\nNext: ${json.next}` };
    if (!second && first.status !== 'broken')
      return { json, text: statusText(await operations['run-status'].run(this.context(flags), { run: first.run })) };
    const entries = runs.map(({ run, status, summary, next }) =>
      [`${run} · ${status.replace('_', ' ')}`, summary?.split('\n', 1)[0], next && `Next: ${next}`]
        .filter(Boolean)
        .join('\n  '),
    );
    return { json, text: entries.join('\n\n') };
  }
}
