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

  return ({ suites, attributes, status }) => {
    const { classname = '', name = '' } = attributes ?? {};
    const isRepeated = classname === name || name.endsWith(` ${classname}`);
    const titles = suites.flatMap((suite) => suite.name || []).filter((title) => !title.startsWith(root));
    const group = classname && classname !== 'test' && !isRepeated ? classname : titles.join(' > ');
    const path = attributes?.file ?? suites.findLast((suite) => suite.file)?.file;
    const named = /\.[a-z]\w*$/.test(group) ? fileAt(group) : undefined;
    const file = named ?? (path ? fileAt(path) : undefined);
    const place = file ? { suite: file, file } : { suite: shared(group) };

    const isCollection = classname === '' && attributes?.time === '0.000' && titles[0] === 'pytest';
    if (status === 'failed' && isCollection) return { suite: shared(name) };
    if (!attributes || WHOLE_PACKAGE.test(name)) return place;
    const hasGroup = file && group && !named && !isRepeated && !dotted(file).endsWith(group);
    return { ...place, name: copyOf(stableName(hasGroup ? `${group} > ${name}` : name).trim()) };
  };
}
