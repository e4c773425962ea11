import { type Run, TldrxError } from '@tldrx/schemas';
import { attempt } from './errors.js';
import { otherStages } from './layout.js';
import { locate, runFolder } from './paths.js';
import { requireText } from './text.js';
import { parseData } from './yaml/read.js';

/** A run's `run.yml` alone, or undefined if it is broken. */
export function parsedRun(root: string, id: string): Run | undefined {
  const run = attempt(() => {
    const path = `${runFolder(id)}/run.yml`;
    return parseData('run', requireText(locate(root, path), path), path);
  });
  return run instanceof TldrxError ? undefined : run;
}

/** Whether tldrx can only read the run. A broken one may yet be mended, so that does not count. */
export function hasOtherStages(root: string, id: string): boolean {
  const run = parsedRun(root, id);
  return run !== undefined && otherStages(run) !== null;
}
