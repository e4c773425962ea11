import type { WorkspaceOptions } from '@tldrx/stage-runner';
import { listFirst } from '@tldrx/utils';
import { checkerGaps } from '@tldrx/workspace/internal';
import { ok, type Verdict, warning } from './finding.js';

const SHOWN = 4;

/** Names each formatter or linter that nothing keeps off tldrx's files. */
export async function checkCheckers(options: WorkspaceOptions): Promise<Verdict[]> {
  const gaps = await checkerGaps(options);
  if (gaps.length === 0) return [ok('no formatter or linter that tldrx knows would check its files')];
  const verdicts = gaps.flatMap(({ checker, byHand }) =>
    byHand ? warning(`${checker} would check tldrx's files`, byHand) : [],
  );
  const forInit = gaps.filter(({ byHand }) => !byHand);
  if (forInit.length === 0) return verdicts;
  const checkers = [...new Set(forInit.flatMap(({ checker }) => checker ?? []))];
  const paths = [...new Set(forInit.map(({ path }) => path))];
  const message = `${checkers.join(', ') || 'a checker'} would check tldrx's files`;
  return [warning(message, `tldrx init, and commit ${listFirst(paths, SHOWN)}`), ...verdicts];
}
