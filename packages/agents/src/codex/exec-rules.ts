import { lstatSync, mkdirSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { realPlace } from '@tldrx/utils';
import { SCRATCH_PREFIX } from '../bundle.js';
import { refusal } from '../environment.js';
import { readSettingsText, settingsFilesIn } from '../owner/settings-file.js';
import type { Layer } from './layers.js';

/** A folder that Codex is to trust, and the file by which it finds that folder. */
export interface RulesFolder {
  folder: string;
  marker: string;
}

const linkAbove = (cwd: string): string => join(dirname(realPlace(cwd)), '.codex');

function targetOf(link: string): string | undefined {
  const stats = lstatSync(link, { throwIfNoEntry: false });
  return stats && (stats.isSymbolicLink() ? readlinkSync(link) : link);
}

/**
 * Codex reads a repo's `.rules` only from a `.codex` at or above its folder, and the worktree's is a story's to change.
 * So copies of the owner's are linked in above the worktree for the length of the turn.
 */
export function lendRules(layers: Layer[], cwd: string, scratch: string): RulesFolder | undefined {
  const files = layers.flatMap(({ path }) => settingsFilesIn(join(dirname(path), 'rules'), '.rules'));
  if (files.length === 0) return undefined;
  const link = linkAbove(cwd);
  const earlier = targetOf(link);
  if (earlier && !basename(dirname(earlier)).startsWith(SCRATCH_PREFIX)) {
    throw refusal('agent-settings', `${link} is in the way of the repo's rules`, 'give the turn a worktree of its own');
  }
  const copy = join(scratch, 'codex');
  mkdirSync(join(copy, 'rules'), { recursive: true });
  for (const [index, file] of files.entries()) {
    writeFileSync(join(copy, 'rules', `${index}-${basename(file)}`), readSettingsText(file));
  }
  // A name that no story can know, or it could make its own worktree the top.
  const marker = basename(scratch);
  writeFileSync(join(copy, marker), '');
  rmSync(link, { force: true });
  symlinkSync(copy, link);
  return { folder: dirname(link), marker: `.codex/${marker}` };
}

export function takeBackRules(cwd: string, scratch: string): void {
  const link = linkAbove(cwd);
  if (targetOf(link) === join(scratch, 'codex')) rmSync(link);
}
