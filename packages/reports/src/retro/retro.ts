import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { maskData } from '@tldrx/secrets';
import type { RunOptions } from '@tldrx/stage-runner';
import { readText, workspaceMask } from '@tldrx/state-files/internal';
import { refuseInsideTurn } from '@tldrx/utils';
import { addLessons, type Lesson } from '@tldrx/workspace';
import { runFile } from '../log/run-log.js';
import { readRecord } from '../run-record.js';
import { save } from '../save.js';
import { type RetroFacts, retroFacts } from './facts.js';
import { retroText } from './text.js';

const KEEP_MARK = '<!-- tldrx retro rewrites what is above this line, and keeps what you write below it. -->';

/** The run to look back on, and whether to apply its lessons. */
export interface RetroOptions extends RunOptions {
  /** Also gives each lesson to its expert. */
  apply?: boolean;
}

/** What a run teaches, and where that was written. */
export interface Retro extends RetroFacts {
  /** Of retro.md, from the workspace root. */
  path: string;
  markdown: string;
  /** With `apply`: the lessons that were added, and those that their experts already had. */
  applied: { added: Lesson[]; skipped: Lesson[] } | null;
}

/** Writes a run's retro.md. It changes nothing else of the run. */
export async function retro(options: RetroOptions): Promise<Retro> {
  if (options.apply) refuseInsideTurn(options.env);
  const record = await readRecord(options);
  const facts = maskData(retroFacts(record), workspaceMask(record.state, options.env));
  const markdown = `${retroText(record.view, facts)}\n`;
  const path = runFile(options.run, 'retro.md');
  const file = join(options.root, path);
  save(file, `${markdown}\n${KEEP_MARK}${notesIn(file, options.root)}`, path);
  const applied = options.apply ? addLessons({ root: options.root, lessons: facts.lessons }) : null;
  return { ...facts, path, markdown, applied };
}

/** What a person wrote. A file without the mark is theirs from its first line. */
function notesIn(file: string, root: string): string {
  const text = existsSync(file) ? readText(file, { root }) : '';
  const mark = `\n${text}`.indexOf(`\n${KEEP_MARK}`);
  return mark < 0 ? `\n${text}` : text.slice(mark + KEEP_MARK.length);
}
