import { type Decider, type EventType, EXIT, type Fact, type PayloadOf, TldrxError } from '@tldrx/schemas';
import { changeFacts, type FactsDraft, isLiveFact, isOpenRun, listRuns } from '@tldrx/state-files';
import { hasOtherStages, timestamp } from '@tldrx/state-files/internal';
import { deciderOf } from '../../checkouts/actor.js';
import type { Draft } from '../../core/draft.js';
import { refused, requireText } from '../../core/errors.js';
import { answerText, exchangeOf, questionOf } from '../../core/facts/settling.js';
import { change } from '../../store/change.js';
import { changeOptionsOf, nowOf, type WorkspaceOptions } from '../../store/options.js';

interface FactOptions extends WorkspaceOptions {
  /** The run during which it was decided, whose events then mention it. Defaults to the only open one. */
  run?: string;
}

/** What `addFact` takes. */
export interface AddFactOptions extends FactOptions {
  text: string;
  area: string;
  decidedBy: Decider;
}

/** What `supersedeFact` takes. */
export interface SupersedeFactOptions extends FactOptions {
  /** The id of the fact that no longer holds. */
  fact: string;
  /** What holds now. */
  text: string;
  decidedBy: Decider;
}

/** What `retireFact` takes. */
export interface RetireFactOptions extends FactOptions {
  /** The id of the fact that no longer holds. */
  fact: string;
  note: string;
}

/** What came of superseding or retiring a fact. */
export interface FactChange {
  /** The new fact, or the one that was retired. */
  fact: Fact;
  /** False when this very change had been made before. */
  changed: boolean;
}

interface Recording extends FactsDraft {
  source: Fact['source'];
  emit: <Type extends EventType>(type: Type, payload: PayloadOf<Type>) => void;
}

function onlyOpenRun(root: string): string | undefined {
  const open = listRuns(root).filter((run) => isOpenRun(root, run) && !hasOtherStages(root, run));
  return open.length === 1 ? open[0] : undefined;
}

/** One transaction on the facts, and on the events of the run if there is one. */
async function record<T>(options: FactOptions, apply: (recording: Recording) => T): Promise<T> {
  const { by, via, caller } = await deciderOf(options);
  const run = options.run ?? onlyOpenRun(options.root);
  const source = { who: by, when: timestamp(nowOf(options)), run, via, caller };
  const within = (draft: FactsDraft & Partial<Pick<Draft, 'emit'>>): T =>
    apply({
      facts: draft.facts,
      addFact: (fact) => draft.addFact(fact),
      source,
      emit: (type, payload) => draft.emit?.(type, { actor: by, payload: { ...payload, via, caller } }),
    });
  return run === undefined
    ? changeFacts(options.root, within, changeOptionsOf(options))
    : change({ ...options, run }, within);
}

function factNamed(facts: Fact[], id: string): Fact {
  const number = /^F?(\d{1,9})$/i.exec(id.trim())?.[1];
  const fact = number && facts.find((known) => Number(known.id.slice(1)) === Number(number));
  if (fact) return fact;
  throw new TldrxError('no-such-fact', `there is no fact ${id}`, { fix: 'tldrx facts list', exitCode: EXIT.notFound });
}

function ended({ id, superseded_by }: Fact): TldrxError {
  return superseded_by
    ? refused('fact-ended', `${id} was superseded by ${superseded_by}`, `name ${superseded_by} instead`)
    : refused('fact-ended', `${id} was retired`, 'record what holds now with: tldrx facts add');
}

/** Records a decision for later prompts in the workspace. */
export async function addFact(options: AddFactOptions): Promise<Fact> {
  const text = requireText(options.text, 'the fact');
  const area = requireText(options.area, 'the area');
  return await record(options, (draft) => {
    const source = { ...draft.source, decided_by: options.decidedBy };
    const fact = draft.addFact({ fact: text, area, repos: [], kind: 'decision', confidence: 'stated', source });
    draft.emit('fact.added', { fact: fact.id, text, decided_by: options.decidedBy });
    return fact;
  });
}

/** Replaces a fact with a new one for the same area, repos and question. The old one stays in the file. */
export async function supersedeFact(options: SupersedeFactOptions): Promise<FactChange> {
  const written = requireText(options.text, 'the fact');
  const { decidedBy } = options;
  return await record(options, (draft) => {
    const old = factNamed(draft.facts, options.fact);
    const wording = reworded(old, written);
    const successor = draft.facts.find(({ id }) => id === old.superseded_by);
    if (successor?.fact === wording.fact && successor.source.decided_by === decidedBy && isLiveFact(successor))
      return { fact: successor, changed: false };
    if (!isLiveFact(old)) throw ended(old);
    const fact = draft.addFact({
      ...wording,
      area: old.area,
      repos: [...old.repos],
      kind: 'decision',
      confidence: 'stated',
      only_this_run: old.only_this_run,
      source: { ...draft.source, run: old.only_this_run ? old.source.run : draft.source.run, decided_by: decidedBy },
      supersedes: old.id,
    });
    old.superseded_by = fact.id;
    draft.emit('fact.superseded', { fact: old.id, superseded_by: fact.id, text: fact.fact, decided_by: decidedBy });
    return { fact, changed: true };
  });
}

/** The successor of an answer is the new answer to the same question, unless it brings a question of its own. */
function reworded(old: Fact, text: string): Pick<Fact, 'fact' | 'question' | 'answer'> {
  const question = questionOf(old);
  if (question === undefined || exchangeOf({ ...old, fact: text, question: undefined })) return { fact: text };
  if (/^[a-z]\)?$/i.test(text))
    throw new TldrxError('usage', `"${text}" would mean nothing to a later run`, {
      fix: "give the answer's own words",
    });
  return { fact: answerText({ question, answer: text }), question, answer: text };
}

/** Ends a fact with nothing in its place. It stays in the file, with who retired it and why. */
export async function retireFact(options: RetireFactOptions): Promise<FactChange> {
  const note = requireText(options.note, 'the note');
  return await record(options, ({ facts, source, emit }) => {
    const fact = factNamed(facts, options.fact);
    if (fact.superseded_by) throw ended(fact);
    if (!isLiveFact(fact)) return { fact, changed: false };
    const retired = {
      by: source.who ?? undefined,
      at: source.when ?? undefined,
      note,
      via: source.via,
      caller: source.caller,
    };
    fact.retired = retired;
    emit('fact.retired', { fact: fact.id, note });
    return { fact, changed: true };
  });
}
