// Which exports the user docs show. Those are the ones that stay; see "What stays" in docs/libraries.md.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fastGlob from 'fast-glob';

const CODE = /^```.*?^```|`[^`]+`/gms;
const IMPORT = /import (?:type )?\{([^}]*)\} from '@tldrx\/([\w-]+)'|import\('@tldrx\/([\w-]+)'\)\.(\w+)/g;
const wordsOf = (text) => text.match(/\w+/g) ?? [];

/** As `<package>.<name>`: the code in a package's own README, and what any page or example imports from it. */
export function shownNames(root) {
  const read = (patterns) =>
    fastGlob.sync(patterns, { cwd: root }).map((path) => [path, readFileSync(join(root, path), 'utf8')]);
  const inReadmes = read(['{schemas,packages/*}/README.md']).flatMap(([path, text]) =>
    wordsOf(text.match(CODE)?.join() ?? '').map((word) => `${path.split('/').at(-2)}.${word}`),
  );
  const imported = read(['README.md', 'docs/*.md', 'examples/*']).flatMap(([, text]) =>
    [...text.matchAll(IMPORT)].flatMap(([, names, from, typeFrom, type]) =>
      wordsOf(names ?? type).map((word) => `${from ?? typeFrom}.${word}`),
    ),
  );
  return new Set([...inReadmes, ...imported]);
}

/** The exports that are neither shown, nor a type that a shown one takes or gives. */
export function unshownExports({ roots, names }, shown) {
  const used = new Set();
  const visit = (shape) => {
    if (typeof shape === 'object') for (const part of Object.values(shape)) visit(part);
    else if (Object.hasOwn(names, shape) && !used.has(shape)) {
      used.add(shape);
      visit(names[shape]);
    }
  };
  for (const [key, { shape }] of Object.entries(roots)) if (shown.has(key)) visit(shape);
  const isUsedType = ({ direction, shape }) => direction === 'either' && used.has(shape);
  return Object.keys(roots).filter((key) => !shown.has(key) && !isUsedType(roots[key]));
}
