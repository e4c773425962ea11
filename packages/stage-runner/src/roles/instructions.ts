import type { RunState } from '@tldrx/state-files';
import { baseOf, repoCheckout } from '../checkouts/branches.js';
import { meterOf } from '../core/money/lost-cost.js';
import { repoNamed, reposOf, storyRow } from '../core/rows.js';
import type { WantedTurn } from '../core/step.js';
import type { RunOptions } from '../store/options.js';
import { agentSetup } from './agent-setup.js';
import { candidatesIn } from './prompts/instructions/candidates.js';
import type { Program } from './prompts/instructions/find.js';
import { fitInstructions, type Quoted } from './prompts/instructions/fit.js';

function programOf(state: RunState, model = 'host'): Program {
  const meter = meterOf(state, model);
  if (meter === 'declared') return 'other';
  return meter === 'tokens' ? 'codex' : 'claude';
}

/** What the plain program would load. Agents run with project settings off, so the prompt has to carry it. */
export async function gatherInstructions(
  options: RunOptions,
  state: RunState,
  turn: WantedTurn & { model?: string },
): Promise<Quoted[]> {
  const row = turn.story === null ? null : storyRow(state.run, turn.story);
  const repos = row ? [repoNamed(state, row.repo ?? '')] : reposOf(state);
  const candidates = repos.map((repo) =>
    candidatesIn(agentSetup(options, state), {
      checkout: repoCheckout(repo, options),
      // The base, so that a story cannot write the instructions of its own reviewer.
      commit: baseOf(state, repo),
      program: programOf(state, turn.model),
      folder: repos.length > 1 ? repo.name : '',
      touches: state.stories.find(({ id }) => id === turn.story)?.touches ?? [],
      changed: row?.changed ?? [],
    }),
  );
  return fitInstructions((await Promise.all(candidates)).flat());
}
