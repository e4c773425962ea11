import type { Fact, FactAlias } from '@tldrx/schemas';
import type { QuestionEntry, RunState } from '@tldrx/state-files';

type Aliased = Pick<RunState, 'run' | 'facts'>;

const sameNumber = (one: string, other: string): boolean => Number(one.slice(1)) === Number(other.slice(1));

/** An author who started after a merge saw the new numbers, so its documents need no alias. */
function aliasesIn({ run }: Aliased, path: string): FactAlias[] {
  const stage = run.phases.find(({ id }) => path.startsWith(`${id}/`))?.stages.at(-1);
  const written = stage?.tasks.findLast(({ role, status }) => role === 'author' && status === 'done')?.started_at;
  return (run.fact_aliases ?? []).filter(
    ({ documents, at }) => documents.includes(path) && !(written && at && written > at),
  );
}

/** The fact that a number means in a document of the run, or today when no document is given. */
export function citedFact(state: Aliased, cited: string, document?: string): Fact | undefined {
  const aliases = document === undefined ? [] : aliasesIn(state, document);
  const id = aliases.find(({ was }) => sameNumber(was, cited))?.now ?? cited;
  return state.facts.find((fact) => sameNumber(fact.id, id));
}

/** The fact that holds the answer to a question, whatever its number has become. */
export function factOfQuestion(state: Aliased, question: QuestionEntry): Fact | undefined {
  if (question.fact === null) return undefined;
  const aliases = (state.run.fact_aliases ?? []).filter(({ was }) => was === question.fact);
  const candidates = [question.fact, ...aliases.map(({ now }) => now)].map((id) => citedFact(state, id));
  const own = candidates.find((fact) => fact?.source.run === state.run.run && fact.source.q === question.id);
  return own ?? candidates[0];
}

/** One sentence for each number that means another fact in this document than it does in facts.yml. */
export function aliasNotes(state: Aliased, document: string): string[] {
  return [...new Set(aliasesIn(state, document).map(({ was }) => was))].flatMap((was) => {
    const now = citedFact(state, was, document)?.id;
    return now && now !== was ? [`${was} in ${document} is the fact that is now numbered ${now}.`] : [];
  });
}
