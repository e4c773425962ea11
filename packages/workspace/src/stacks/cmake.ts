import { unique } from '../fields.js';
import { languagesIn } from '../survey/kinds.js';
import type { Tree } from '../survey/tree.js';
import { line, type Project, type Stack } from './stack.js';

const TEST_SWITCH = /^(?:[A-Za-z0-9]+_){0,2}?(?:(?:BUILD|ENABLE|WITH)_?)?(?:UNIT_?)?TEST(?:S|ING)?$/i;

function describe(tree: Tree, folder: string): Project {
  const code = (path: string): string => tree.text(path).replace(/#.*/g, '');
  const all = tree.loaded
    .filter((path) => path.startsWith(folder) && path.endsWith('CMakeLists.txt'))
    .map(code)
    .join('\n');
  const hasTests = /\b(?:enable_testing|add_test|\w+_discover_tests)\s*\(|include\s*\(\s*CTest/i.test(all);
  const options = [...code(`${folder}CMakeLists.txt`).matchAll(/option\s*\(\s*(\w+)/gi)].map(([, name = '']) => name);
  const switches = options.filter(
    (name) => TEST_SWITCH.test(name) && !/(?:^|_)(?:NO|DISABLE|SKIP|FUZZ|CUDA|SYSTEM|INSTALL)_/i.test(name),
  );
  // The shortest is the switch for the tests as such; longer ones are for special suites.
  const flags = unique(switches)
    .sort((a, b) => a.length - b.length)
    .slice(0, 1)
    .map((name) => `-D${name}=ON`);
  // Some projects keep sources in a folder of the usual name, and Bazel's BUILD is that name on a Mac.
  const isTaken = tree.paths.some(
    (path) => path.startsWith(folder) && /^build(?:\/|$)/i.test(path.slice(folder.length)),
  );
  const output = `${folder}${isTaken ? 'cmake-build' : 'build'}`;
  const build = line('cmake', '--build', output);
  const [language = 'cpp'] = languagesIn(tree.paths.filter((path) => path.startsWith(folder)))
    .map(([name]) => name)
    .filter((name) => name === 'c' || name === 'cpp');
  return {
    language,
    packageManager: 'cmake',
    commands: {
      install: line('cmake', '-S', folder.slice(0, -1) || '.', '-B', output, flags),
      build,
      test: hasTests ? [build, line('ctest', '--test-dir', output, '--output-on-failure', '--no-tests=error')] : null,
    },
    isWorkspace: true,
  };
}

export const cmake: Stack = {
  name: 'cmake',
  reads: /CMakeLists\.txt/,
  manifest: /^CMakeLists\.txt$/,
  describe,
  dependencies: () => [],
  // Beside a package of another language, CMake builds only its native part, and that package's build starts it.
  isStray: (tree, folder) =>
    !/^\s*project\s*\(/im.test(tree.text(`${folder}CMakeLists.txt`)) ||
    !tree.languages.slice(0, 2).some(([name]) => name === 'c' || name === 'cpp'),
};
