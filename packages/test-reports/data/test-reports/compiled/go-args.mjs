const words = (text) => new Set(text.split(/\s+/));
/** These decide which packages and files there are, so `go list` gets them too. */
const FOR_LIST = words('tags mod modfile overlay race msan asan');
const WITH_VALUE = words(`C p o asmflags buildmode compiler gccgoflags gcflags installsuffix ldflags mod modfile overlay
  pgo pkgdir tags toolexec covermode coverpkg coverprofile exec vet bench benchtime blockprofile blockprofilerate count
  cpu cpuprofile fuzz fuzztime fuzzminimizetime list memprofile memprofilerate mutexprofile mutexprofilefraction
  outputdir parallel run skip timeout trace shuffle`);
const SWITCHES = words(`a n x c v json race msan asan cover work trimpath buildvcs linkshared modcacherw artifacts
  benchmem failfast fullpath short`);
const NO_TESTS = words('c n list fuzz h help');
/** With `-v`, the test binary would not mark its own lines, and what a test prints could pass for a result. */
const REPLACED = words('C v json failfast');

const nameOf = (flag) => /^--?(?:test\.)?([^=]*)/.exec(flag)?.[1];

/** Reads a command line as `go test` does. Gives nothing for one that runs no tests. */
export function readGoTest(argv, goflags = '') {
  const at = argv[0] === 'test' ? 0 : /^--?C=/.test(argv[0]) ? 1 : /^--?C$/.test(argv[0]) ? 2 : -1;
  if (argv[at] !== 'test') return undefined;
  const rest = argv.toSpliced(at, 1);
  const [flags, packages] = [[], []];
  let [isListOver, mayBeValue] = [false, false];
  while (rest.length > 0 && rest[0] !== '--' && nameOf(rest[0]) !== 'args') {
    const name = nameOf(rest[0]);
    if (name === undefined && isListOver && !mayBeValue) break;
    const isBare = !rest[0].includes('=');
    const isUnknown = name !== undefined && !WITH_VALUE.has(name) && !SWITCHES.has(name);
    if (name === undefined && !isListOver) packages.push(rest.shift());
    else flags.push({ name, words: rest.splice(0, WITH_VALUE.has(name) && isBare ? 2 : 1) });
    isListOver ||= isUnknown || (name !== undefined && packages.length > 0);
    mayBeValue = isUnknown && isBare;
  }
  const all = [...goflags.split(/\s+/).map((flag) => ({ name: nameOf(flag), words: [flag] })), ...flags];
  const isOn = (flag) =>
    /^[^=]*$|=(?!(?:false|0|f)$)/i.test(all.findLast(({ name }) => name === flag)?.words[0] ?? '=0');
  if ([...NO_TESTS].some(isOn)) return undefined;
  const wordsOf = (wanted) => flags.filter(({ name }) => wanted(name)).flatMap((flag) => flag.words);
  const folder = wordsOf((name) => name === 'C');
  // A count turns the cache of results off.
  const ours = ['-json', '-failfast=false', ...(all.some(({ name }) => name === 'count') ? [] : ['-count=1'])];
  return {
    packages,
    output: isOn('json') ? 'json' : isOn('v') || isOn('bench') ? 'verbose' : 'plain',
    writesCoverage: isOn('coverprofile'),
    listArgs: (...own) => ['list', ...folder, ...own, ...wordsOf((name) => FOR_LIST.has(name)), ...packages],
    testArgs: (chosen, ...last) => [
      'test',
      ...folder,
      ...ours,
      ...chosen,
      ...wordsOf((name) => !REPLACED.has(name)),
      ...last,
      ...rest,
    ],
  };
}
