import { shellLine } from '@tldrx/run-command';
import type { Rights } from '../types.js';

/** Claude Code itself keeps these inside the working folder. */
export const FILE_COMMANDS = [['rm'], ['mv'], ['mkdir'], ['git', 'mv'], ['git', 'rm']];

const isBare = (word: string): boolean => shellLine(['run', word]) === `run ${word}`;
const doubleQuoted = (word: string): string => `"${word.replace(/["\\$`]/g, '\\$&')}"`;

// A rule is matched against the command as the model typed it, so each usual way to quote needs its own.
function spellings(argv: string[]): string[] {
  return [shellLine(argv), argv.map((word) => (isBare(word) ? word : doubleQuoted(word))).join(' ')];
}

// Two layers: the pattern, where `*` is a wildcard, and the rule around it, which `)` would close.
function bashRule(command: string): string {
  return `Bash(${command.replace(/[\\*]/g, '\\$&').replace(/[\\()]/g, '\\$&')} *)`;
}

export function toolsFor(rights: Rights): string {
  return rights.kind === 'read' ? 'Read,Grep,Glob' : 'Read,Grep,Glob,Write,Edit,Bash';
}

/** Reading the working folder needs no rule, and a bare `Read` would open the whole disk. */
export function allowRules(rights: Rights, hasDeniedFiles: boolean): string[] {
  if (rights.kind === 'read') return [];
  // Claude Code holds `mv` and `rm` to the deny rules, but lets `git mv` give a denied file a name that can be read.
  const fileCommands = FILE_COMMANDS.filter(([program]) => program !== 'git' || !hasDeniedFiles);
  const prefixes = [...fileCommands].filter(([program]) => program);
  return ['Edit(./**)', ...new Set(prefixes.flatMap(spellings).map(bashRule))];
}
