// Tells a developer's work that an ignore rule caught by accident from what the rule was written for. A false alarm
// costs a turn, so whatever is in doubt is not work.
import { posix } from 'node:path';
import { isManifest } from '@tldrx/test-analysis/internal';
import { hasGeneratedName, isCode, isLockFile } from '../core/stories/file-kinds.js';

export interface IgnoredFile {
  path: string;
  /** What the rule matched: the file, or a folder above it. */
  matched: string;
  pattern: string;
  /** The names in the folder that holds `matched`. */
  beside: string[];
  /** Its first lines. */
  start: string;
}

const TEMPLATE = /[.-](?:example|sample|template)(?:\.\w+)?$/;
const FIXTURES = /(?:^|\/)(?:_*fixtures?_*|test[-_]?data)\//;
const SOURCE_TREE = /(?:^|\/)(?:src|app|lib|pkg|internal|cmd)\//;
const DATA = /\.(?:json|ya?ml|toml|xml|ini|properties|csv|txt|md|html|svg|png|jpe?g)$/i;
const BY_PRODUCT =
  /\.(?:py[co]|class|o|a|so|dll|exe|orig|rej|bak|swp|tmp|pid|map|d\.[cm]?ts|actual|new)$|~$|(?:^|\/)(?:te?mp|out|output|actual|gen)\/|(?:^|[/._-])(?:local|scratch|tmp)[._-][^/]*$|\/\.DS_Store$/i;
const REPORT_OR_SECRET = /report|coverage|junit|result|output|secret|credential/i;
const COMPILED_FROM = /^\.(?:[cm]?tsx?|coffee|s[ac]ss|less|pyx|proto|res|templ|y|l|in)$/;
const SAYS_GENERATED = /generated|do not edit/i;

const stemOf = (name: string): string => name.replace(/(?<=.)\..*/s, '');

export function looksLikeWork({ path, matched, pattern, beside, start }: IgnoredFile): boolean {
  if (TEMPLATE.test(path) && matched === path) return true;
  if (BY_PRODUCT.test(path) || hasGeneratedName(path) || isLockFile(path) || SAYS_GENERATED.test(start)) return false;
  const isLiteral = !/[*?[]/.test(posix.basename(pattern));
  const isAtTop = !matched.includes('/') || beside.some(isManifest);
  const name = posix.basename(path);
  const extension = posix.extname(name);
  if (matched !== path) {
    // Tools write beside a manifest or into a hidden folder, and a rule with a path in it means that very place.
    if (isAtTop || (isLiteral && /\/./.test(pattern.replace(/^\*\*\//, ''))) || /^[._]/.test(posix.basename(matched)))
      return false;
    return isCode(path) && (SOURCE_TREE.test(matched) || beside.some((other) => other.endsWith(extension)));
  }
  if (isLiteral) return false;
  if (FIXTURES.test(path)) return true;
  const isItsSource = (other: string): boolean =>
    other !== name && stemOf(other) === stemOf(name) && COMPILED_FROM.test(posix.extname(other));
  if (beside.some(isItsSource)) return false;
  return isCode(path) || (DATA.test(path) && !isAtTop && !REPORT_OR_SECRET.test(path));
}
