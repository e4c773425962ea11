import type { Tree } from '../../survey/tree.js';
import type { Call } from '../shell.js';

/** What a call of a script, a target or a task comes to. */
export interface Expansion {
  name: string;
  /** None where its text cannot be read. */
  calls: Call[];
  /** What must stand before one of those calls for it to run alone. */
  prefix?: string[];
}

/** Reads the scripts of one program. `program` is the name of the call's first word. */
export type Runner = (tree: Tree, call: Call, program: string) => Expansion | undefined;

/** The words that are neither flags nor their values, up to `--`. */
export function operandsOf(args: string[], valued: RegExp): string[] {
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  return own.filter((word, index) => !word.startsWith('-') && !valued.test(own[index - 1] ?? ''));
}

/** A script gets further arguments at its end. */
export const withArguments = (calls: Call[], args: string[]): Call[] =>
  calls.map((call, index) => (index === calls.length - 1 ? { ...call, argv: [...call.argv, ...args] } : call));
