import { EXIT } from '@tldrx/schemas';
import { BUILD_STAGE } from '@tldrx/schemas/internal';
import { epicBranch, NAMES_EXAMPLE } from '../branch-names.js';
import { lineFor } from '../command-lines.js';
import { isPassed } from '../cursor.js';
import { stageRow, tasksOf } from '../rows.js';
import type { RunSnapshot } from '../snapshot.js';
import type { Chore, DecideOptions, Work } from '../step.js';
import { baselineState, HOOKS_CHECK } from '../stories/checks.js';
import { isActive } from '../stories/progress.js';

const checkBase = (repo: string): Chore => ({ kind: 'check-base', repo });

function refuse({ run }: RunSnapshot, { refusal, red, sandboxFix }: ReturnType<typeof baselineState>): Work {
  const byHooks = red.includes(HOOKS_CHECK);
  const mend = byHooks
    ? `if it is the branch's name, set one like ${NAMES_EXAMPLE} in .tldrx/workspace.yml; or mend the hook, and run again`
    : `mend the command or the environment, or commit a fix to ${epicBranch(run)}, and run again`;
  const accept = red.map((check) => lineFor(run, 'run accept-red', check, '--note', 'known to fail'));
  const fix = sandboxFix ?? [mend, ...accept].join('\nor record a known failure: ');
  const code = sandboxFix
    ? 'sandbox-refused'
    : byHooks
      ? 'hooks-refuse'
      : red.length > 0
        ? 'red-base'
        : 'broken-environment';
  return {
    wanted: [],
    chores: [],
    refusal: { code, message: refusal ?? '', fix, exitCode: EXIT.refused, waiting: null },
  };
}

/** No developer is paid until each repo that still has work is known to install, pass its checks and take a commit. */
export function baseWork(snapshot: RunSnapshot): Work | null {
  const { stories, repos } = snapshot.run;
  const unfinished = new Set(stories.filter((row) => row.status === 'todo' || isActive(row)).map((row) => row.repo));
  const bases = repos
    .filter((repo) => unfinished.has(repo))
    .map((repo) => ({ repo, ...baselineState(snapshot, repo) }));
  const chores = bases.filter(({ checked }) => !checked).map(({ repo }) => checkBase(repo));
  if (chores.length > 0) return { wanted: [], chores };
  const bad = bases.find(({ refusal }) => refusal !== null);
  return bad ? refuse(snapshot, bad) : null;
}

/**
 * Adds the rehearsal to an author's work, while the build is still ahead. Only a run's first turn goes on beside it,
 * unless it is a host's, who has to wait for both anyway.
 * Until there is a plan, any one repo may be all that the run needs, so the run stops only when each has failed.
 */
export function withRehearsal(snapshot: RunSnapshot, work: Work, { forHost }: DecideOptions): Work {
  const { run } = snapshot;
  if (isPassed(snapshot, stageRow(run, BUILD_STAGE))) return work;
  const repos = run.repos.filter((repo) => run.base[repo] !== undefined);
  const chores = repos.filter((repo) => !run.baseline?.[repo]).map(checkBase);
  if (chores.length > 0 && work.wanted.length > 0)
    return { wanted: tasksOf(run).length === 0 && !forHost ? work.wanted : [], chores };
  const bases = repos.map((repo) => baselineState(snapshot, repo));
  return bases[0] && bases.every(({ refusal }) => refusal !== null) ? refuse(snapshot, bases[0]) : work;
}
