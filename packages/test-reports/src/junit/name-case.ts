import { resolve } from 'node:path';
import type { Case } from './parse-xml.js';
import { fromRoot, isFile } from './report-files.js';
import { copyOf, remembered, stableName } from './texts.js';

interface CaseName {
  suite: string;
  file?: string;
  /** Absent where the case stands for its whole suite. */
  name?: string;
}

/** What go-junit-report calls the case that it makes up for a package. */
const WHOLE_PACKAGE = /^\[(?:build|setup) failed\]$/;
const dotted = (path: string): string => path.replace(/\.\w+$/, '').replace(/[\\/]/g, '.');

/** Tools agree on no use of `classname`: it is a class, a file, the test's name again or the word "test". */
export function namer(root: string, cwd: string): (found: Case) => CaseName {
  const fileAt = remembered((path) => {
    const places = [cwd, root].map((folder) => fromRoot(root, resolve(folder, path)));
    return places.find((place) => place && isFile(resolve(root, place)));
  });
  const shared = remembered((text) => text);
  const titleOf = (suites: Case['suites']): string =>
    suites.flatMap(({ name }) => (name && !name.startsWith(root) ? name : [])).join(' > ');

  return ({ suites, attributes, status }) => {
    const { classname = '', name = '' } = attributes ?? {};
    const isRepeated = classname === name || name.endsWith(` ${classname}`);
    const group = classname && classname !== 'test' && !isRepeated ? classname : titleOf(suites);
    const path = attributes?.file ?? suites.findLast(({ file }) => file)?.file;
    const named = /\.[a-z]\w*$/.test(group) ? fileAt(group) : undefined;
    const file = named ?? (path ? fileAt(path) : undefined);
    const suite = file ?? shared(group);

    const isCollection = classname === '' && attributes?.time === '0.000' && suites[0]?.name === 'pytest';
    if (status === 'failed' && isCollection) return { suite: shared(name) };
    if (!attributes || WHOLE_PACKAGE.test(name)) return { suite, file };
    const hasGroup = file && group && !named && !isRepeated && !dotted(file).endsWith(group);
    return { suite, file, name: copyOf(stableName(hasGroup ? `${group} > ${name}` : name).trim()) };
  };
}
