import type { RunOptions } from '@tldrx/stage-runner';
import { clip } from '@tldrx/utils';
import { textOf } from '../log/fields.js';
import { type Moment, ofType } from '../log/history.js';
import { describeSkipped, type Skipped } from '../log/run-log.js';
import { spansOf } from '../log/spans.js';
import { list, literal } from '../markdown.js';
import { headline, standing } from '../run-markdown.js';
import { type RunRecord, readRecord } from '../run-record.js';
import { duration, joined, minuteOf, NOT_RECORDED } from '../text.js';
import { TELLERS } from './sentences.js';

const LONG_PAUSE_MS = 30 * 60_000;
const MAX_BRIEF_CHARACTERS = 1500;

/** One thing that happened. Its texts are plain. */
export interface ReplayEntry {
  /** Null when the event's time cannot be read. */
  at: string | null;
  /** Of events.jsonl. */
  line: number;
  stage: string | null;
  /** The type of the event, or `pause` for a long gap after it. */
  type: string;
  text: string;
  details: string[];
}

/** A run's story, told from its events. */
export interface Replay {
  run: string;
  /** Versions of tldrx; null when not recorded. */
  created_with: string | null;
  last_written_by: string | null;
  entries: ReplayEntry[];
  skipped: Skipped;
  /** The whole story, for a terminal or a pull request. */
  markdown: string;
}

/** Tells a run in order, for someone who was not there. */
export async function replay(options: RunOptions): Promise<Replay> {
  const record = await readRecord(options);
  const { view, state, moments, skipped } = record;
  const created = textOf(state.run.created_with) ?? textOf(ofType(moments, 'run.created')[0]?.payload.created_with);
  const written = textOf(state.run.last_written_by);
  const entries = entriesOf(record);
  const version = (known: string | null): string => (known ? `tldrx ${known}` : NOT_RECORDED);
  const now = standing(view);
  const markdown = joined(
    '\n\n',
    `# Replay: ${literal(view.title ?? view.run)}`,
    headline(view),
    literal(`Created with: ${version(created)}. Last written by: ${version(written)}. Times are UTC.`),
    state.brief && `> ${literal(`Brief: ${clip(state.brief, MAX_BRIEF_CHARACTERS)}`)}`,
    entries.length > 0 ? chapters(entries) : 'No event is recorded.',
    now && `## Where it stands\n\n${now}`,
    describeSkipped(skipped),
  );
  return {
    run: view.run,
    created_with: created,
    last_written_by: written,
    entries,
    skipped,
    markdown: `${markdown}\n`,
  };
}

function entriesOf(record: RunRecord): ReplayEntry[] {
  const { moments } = record;
  const spans = spansOf(moments);
  const waits = new Map(
    spans
      .filter(({ activity }) => activity === 'people' || activity === 'driver')
      .map((span) => [span.end, span.to - span.from]),
  );
  const launched = new Set(ofType(moments, 'agent.spawned').map(({ payload }) => payload.task));
  const accountedFor = new Set(spans.map(({ end }) => end));
  let previous: Moment | undefined;
  return moments.flatMap((moment) => {
    const { time, type, payload } = moment;
    const waited = waits.get(moment) ?? 0;
    const told = TELLERS[type](moment, {
      record,
      field: (name) => textOf(payload[name]) ?? `(${NOT_RECORDED})`,
      after: waited >= 1000 ? ` after ${duration(waited)}` : '',
      launched: launched.has(payload.task),
    });
    const [text, ...details] = [told].flat().filter((part): part is string => Boolean(part));
    const entries: ReplayEntry[] = [];
    const gap = time - (previous?.time ?? time);
    if (previous && gap >= LONG_PAUSE_MS && !(text && accountedFor.has(moment))) {
      const pause = `Nothing is recorded for the next ${duration(gap)}.`;
      entries.push({ ...placeOf(previous), type: 'pause', text: pause, details: [] });
    }
    if (text) entries.push({ ...placeOf(moment), type, text, details });
    previous = moment;
    return entries;
  });
}

function placeOf({ time, line, stage }: Moment): Pick<ReplayEntry, 'at' | 'line' | 'stage'> {
  return { at: Number.isNaN(time) ? null : new Date(time).toISOString(), line, stage };
}

/** A heading whenever the stage or the day changes. A notification, or an event of the whole run, stays under the current one. */
function chapters(entries: ReplayEntry[]): string {
  const lines: string[] = [];
  let [stage, day, heading] = ['Opening', '', ''];
  for (const entry of entries) {
    const [date, clock] = entry.at ? minuteOf(Date.parse(entry.at)).split(' ') : [];
    [stage, day] = [(!entry.type.startsWith('notify.') && entry.stage) || stage, date ?? day];
    const wanted = `## ${literal(
      joined(
        ' · ',
        stage.replace(/^./, (first) => first.toUpperCase()),
        day,
      ),
    )}`;
    if (wanted !== heading) lines.push(`\n${(heading = wanted)}\n`);
    lines.push(`- ${clock ?? '??:??'} ${literal(entry.text)}`);
    if (entry.details.length > 0) lines.push(list(entry.details, '  '));
  }
  return lines.join('\n').trimStart();
}
