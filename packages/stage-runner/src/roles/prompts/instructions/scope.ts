import { posix } from 'node:path';
import picomatch from 'picomatch';
import { isTooIntricate, touchesCollide } from '../../../core/stories/touches.js';

/** Where instructions apply: in a folder of the repo (`''` is all of it), and there to what the globs match, if any. */
export interface Scope {
  folder: string;
  globs: string[];
}

/** What a turn is known to work on. */
export interface AtHand {
  touches: string[];
  changed: string[];
}

export const isEverywhere = ({ folder, globs }: Scope): boolean => folder === '' && globs.length === 0;

/** A rule's patterns are those of .gitignore: one without a slash inside matches at any depth. */
export function toGlob(pattern: string): string {
  if (pattern.startsWith('!')) return `!${toGlob(pattern.slice(1))}`;
  const bare = pattern.replace(/\/$/, '');
  return bare.includes('/') ? bare.replace(/^\.?\//, '') : `**/${bare}`;
}

/** A glob of a folder above the repo, as seen from the repo, which `way` leads down to. Null if it lies elsewhere. */
export function fromBelow(glob: string, way: string[]): string | null {
  const [first = '', ...rest] = glob.split('/');
  const [next, ...further] = way;
  if (next === undefined || first === '**' || first === '!**') return glob;
  if (!first || isTooIntricate(first) || first.startsWith('!') || !picomatch.isMatch(next, first, { dot: true }))
    return null;
  return rest.length > 0 ? fromBelow(rest.join('/'), further) : '**';
}

export function describeScope({ folder, globs }: Scope, under = ''): string[] {
  return (globs.length > 0 ? globs : ['**']).map((glob) =>
    glob.replace(/^(!?)(.*)/, (_, not, rest) => not + posix.join(under, folder, rest)),
  );
}

/** It errs towards yes: the prompt states the scope, exceptions included. */
export function isAtHand(scope: Scope, { touches, changed }: AtHand): boolean {
  const wanted = scope.globs.filter((glob) => glob !== '' && !glob.startsWith('!'));
  const globs = wanted.length === 0 || wanted.some(isTooIntricate) ? ['**'] : wanted;
  const matches = picomatch(
    globs.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true },
  );
  const start = scope.folder && `${scope.folder}/`;
  return (
    changed.some((path) => path.startsWith(start) && matches(path.slice(start.length))) ||
    touchesCollide(
      touches,
      globs.map((glob) => start + glob),
    )
  );
}
