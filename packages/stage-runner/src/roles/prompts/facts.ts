import type { Fact } from '@tldrx/schemas';
import type { RunState } from '@tldrx/state-files';
import { citedFact } from '../../core/facts/aliases.js';
import { describeFact } from '../../core/facts/attribution.js';
import { type Query, scoreFacts } from '../../core/facts/search.js';
import { bindingFacts } from '../../core/facts/settling.js';
import { recalledFact, reposAskedAbout } from '../../core/questions/recall.js';
import { stageRow, storyRow } from '../../core/rows.js';
import type { WantedTurn } from '../../core/step.js';
import { bytesOf, type Cut, firstBytes } from './cuts.js';

export const DEFAULT_FACTS_BYTES = 12_000;
const MAX_OWN_FACTS = 20;

export interface FittedFacts {
  lines: string[];
  /** How many got no room. */
  leftOut: number;
  cuts: Cut[];
}

/** A story's turns also get what was decided for the run's other repos, whose code it has to fit. */
const factsOf = (state: RunState): Fact[] => bindingFacts(state, reposAskedAbout(state, null));

/** The facts that this run rests on: its answers, what it cites, and the latest that were recorded during it. */
function reliedOn(state: RunState, facts: Fact[]): Set<Fact | undefined> {
  const own = facts.filter(({ source }) => source.run === state.run.run);
  const citedIn = (text: string, path?: string): (Fact | undefined)[] =>
    [...new Set(text.match(/\bF\d{3,9}\b/g))].map((id) => citedFact(state, id, path));
  return new Set([
    ...own.filter(({ source }) => source.q),
    ...own.slice(-MAX_OWN_FACTS),
    ...state.questions.map((question) => recalledFact(state, question)),
    ...citedIn(state.brief ?? ''),
    ...Object.entries(state.documents).flatMap(([path, text]) => citedIn(text, path)),
  ]);
}

/** The ids of the facts for a turn, the most relevant first; among equals, the newest. */
export async function rankFacts(state: RunState, turn: WantedTurn): Promise<string[]> {
  const facts = factsOf(state);
  const story = state.stories.find(({ id }) => id === turn.story);
  const { notes = [] } = turn.story ? storyRow(state.run, turn.story) : stageRow(state.run, turn.stage);
  const query = (weight: number, parts: (string | null | undefined)[]): Query => ({ weight, text: parts.join('\n') });
  const scores = await scoreFacts(facts, [
    query(3, story ? [story.title, story.description, ...story.acceptance, ...story.touches] : []),
    query(2, [state.run.title, state.brief]),
    query(2, notes),
    query(1, Object.values(state.documents)),
  ]);
  const relied = reliedOn(state, facts);
  const rank = (fact: Fact): number => (relied.has(fact) ? 100 : 0) + (scores.get(fact) ?? 0);
  return facts
    .toReversed()
    .sort((a, b) => rank(b) - rank(a))
    .map(({ id }) => id);
}

function factLine(fact: Fact, state: RunState): string {
  const isPartial = fact.repos.length > 0 && reposAskedAbout(state, null).some((repo) => !fact.repos.includes(repo));
  return (describeFact(fact) + (isPartial ? `, only for ${fact.repos.join(', ')}` : '')).replaceAll('\n', '\n  ');
}

/** Fits the facts that hold now into a budget. One that arrived after the ranking comes first. */
export function fitFacts(state: RunState, ranked: readonly string[], budget: number): FittedFacts {
  const places = new Map(ranked.map((id, place) => [id, place]));
  const facts = factsOf(state).sort((a, b) => (places.get(a.id) ?? -1) - (places.get(b.id) ?? -1));
  const whole = facts.map((fact) => factLine(fact, state));
  const sizeOf = (line: string): number => bytesOf(`- ${line}\n`);
  if (whole.reduce((sum, line) => sum + sizeOf(line), 0) <= budget) return { lines: whole, leftOut: 0, cuts: [] };

  const lines: string[] = [];
  const cuts: Cut[] = [];
  let left = budget;
  for (const fact of facts) {
    const kept = firstBytes(fact.fact, Math.floor(budget / 3));
    const line = factLine(kept === fact.fact ? fact : { ...fact, fact: `${kept} [cut for size]` }, state);
    if (sizeOf(line) > left) continue;
    left -= sizeOf(line);
    lines.push(line);
    if (kept !== fact.fact) cuts.push({ what: fact.id, kept: bytesOf(kept), of: bytesOf(fact.fact), unit: 'bytes' });
  }
  const leftOut = facts.length - lines.length;
  if (leftOut > 0) cuts.unshift({ what: 'facts', kept: lines.length, of: facts.length, unit: 'facts' });
  return { lines, leftOut, cuts };
}
