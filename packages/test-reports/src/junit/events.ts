import { cpSync, mkdirSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quietly } from '@tldrx/utils';
import { DATA_FOLDER } from '../data-folder.js';
import { checkReports, textOf, UnreadableReport } from './report-files.js';

/** A line that a plugin wrote. The command could have written it too, so no field is sure to be there. */
export type Event = Partial<Record<string, string>>;

export interface Plugin {
  /** The copy that the command loads. */
  code: string;
  /** Where it writes a file of JSON lines for each run of its tool. */
  events: string;
}

export function copyPlugin(name: string, folder: string, settings: object = {}): Plugin {
  const real = realpathSync.native(folder);
  const plugin = { code: join(real, name), events: join(real, 'events') };
  cpSync(join(DATA_FOLDER, 'test-reports/junit', name), plugin.code, { recursive: true });
  mkdirSync(plugin.events);
  writeFileSync(join(plugin.code, 'settings.json'), JSON.stringify(settings));
  return plugin;
}

/** The file of each run. */
export function runsOf({ events }: Plugin): string[] {
  const files = readdirSync(events).flatMap((name) => (name.endsWith('.jsonl') ? join(events, name) : []));
  checkReports(files);
  return files.sort();
}

export function* eventsOf(file: string, tool: string): Generator<Event> {
  const torn = new UnreadableReport(`The results that ${tool} wrote are torn.`);
  let rest = '';
  for (const text of textOf(file)) {
    const lines = text.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    for (const line of lines) {
      const event: unknown = quietly(() => JSON.parse(line));
      if (typeof event !== 'object' || !event) throw torn;
      if (Object.values(event).some((value) => typeof value !== 'string')) throw torn;
      yield event as Event;
    }
  }
  if (rest) throw torn;
}

export function statusOf({ status }: Event): 'passed' | 'failed' | 'skipped' {
  return status === 'passed' || status === 'skipped' ? status : 'failed';
}
