import { cpSync, mkdirSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quietly } from '@tldrx/utils';
import { parse, stringify } from 'yaml';
import { isObject, readText } from '../json.js';
import { pick } from '../owner/settings-file.js';

/** Claude Code puts this before the name of each skill. */
const PLUGIN = 'project';
const FRONT_MATTER = /^\s*---[ \t]*\r?\n([^]*?)^---[ \t]*$/m;
/** Not `hooks`, nor `allowed-tools`, which would take a tool past the policy, nor what changes the model. */
const KEPT =
  /^(?:name|description|when_to_use|argument-hint|arguments|disable-model-invocation|user-invocable|disallowed-tools|paths)$/;

/** A skill's text with only the fields that describe it. */
export function withoutRights(text: string): string {
  const found = FRONT_MATTER.exec(text);
  const [head = '', yaml = ''] = found?.index === 0 ? found : [];
  // Claude Code also reads a description with a bare colon in it.
  const byLine = (): unknown =>
    Object.fromEntries([...yaml.matchAll(/^([\w-]+): +(.*)/gm)].map((line) => line.slice(1)));
  const fields = quietly((): unknown => parse(yaml, { logLevel: 'error' })) ?? byLine();
  const kept = pick(isObject(fields) ? fields : {}, (key) => KEPT.test(key));
  return `---\n${stringify(kept, { lineWidth: 0 })}---\n${text.slice(head.length)}`;
}

/**
 * Copies the skills of the owner's checkouts into `folder`, as a plugin, and says whether there are any. Claude Code
 * would take a project's own from the worktree, together with its settings.
 */
export function copySkills(checkouts: string[], folder: string): boolean {
  const skills = new Map(
    checkouts
      .map((checkout) => join(checkout, '.claude/skills'))
      .flatMap((top) => (quietly(() => readdirSync(top)) ?? []).map((name) => [name, join(top, name)] as const))
      .filter(([, path]) => quietly(() => readText(join(path, 'SKILL.md')))),
  );
  if (skills.size === 0) return false;
  mkdirSync(join(folder, '.claude-plugin'), { recursive: true });
  writeFileSync(join(folder, '.claude-plugin/plugin.json'), JSON.stringify({ name: PLUGIN }));
  for (const [name, path] of skills) {
    const copy = join(folder, 'skills', name);
    cpSync(realpathSync(path), copy, { recursive: true });
    // It may be a link to the owner's file.
    rmSync(join(copy, 'SKILL.md'));
    writeFileSync(join(copy, 'SKILL.md'), withoutRights(readText(join(path, 'SKILL.md'))));
  }
  return true;
}

/** The owner's rules for skills, by the names that the copies have. */
export function forCopiedSkills(rules: string[]): string[] {
  return rules.filter((rule) => rule.startsWith('Skill(')).map((rule) => rule.replace(/\(\/?/, `(${PLUGIN}:`));
}
