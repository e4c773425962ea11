import { type Assertion, STRENGTH } from './assertions.js';
import type { Loss } from './lost-checks.js';
import type { Scope } from './test-file.js';

const ONLY_SHOWS = /^(?:log|Logf?|[pP]rint(?:ln|f)?|debug|info|warn|dbg|if|catch|void|String|str|repr|bool|len)$/;

const canFail = ({ strength }: Assertion): boolean => strength > STRENGTH.nothing;

/** Whether a test that is still there has lost most of what it checked, and gained nothing in its place. */
export function checksClearlyLess(old: Scope, next: Scope, { removed, loosened }: Loss): boolean {
  const had = old.assertions.filter(canFail).length;
  const hollow = loosened.filter(({ strength }) => strength <= STRENGTH.existence);
  const left = next.assertions.filter((assertion) => canFail(assertion) && !hollow.includes(assertion));
  if (removed.length + hollow.length === 0 || left.length * 2 > had) return false;
  if (removed.length + hollow.length < had && left.some(({ strength }) => strength === STRENGTH.value)) return false;
  // A function from another file may do the checking now.
  return hollow.length > 0 || [...next.calls].every((name) => old.words.has(name) || ONLY_SHOWS.test(name));
}
