const WITH_VALUE =
  /^(?:--(?:color|config|manifest-path|message-format|package|exclude|features|target|target-dir|profile|jobs)|-[CZpFj])$/;
const NO_TESTS = /^(?:--no-run|--help|-h|--list|--logfile(?:=.*)?|(?:--format=)?(?:json|junit))$/;
const ALL_TARGETS = /^--(?:tests|all-targets)$/;
const SOME_TARGETS = /^--(?:lib|doc|bins?|examples?|test|bench(?:es)?)(?:=|$)/;
const FOR_METADATA = /^(?:\+|-C$|--(?:config|manifest-path|offline|locked|frozen)(?:=|$))/;

/** Reads a command line as `cargo test` does. Gives nothing for one that runs no tests, or has a log of its own. */
export function readCargoTest(argv) {
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const forHarness = argv.slice(end);
  const groups = [];
  for (let i = 0; i < end; i++) groups.push(WITH_VALUE.test(argv[i]) ? argv.slice(i, ++i + 1) : [argv[i]]);
  const at = groups.findIndex(([word]) => !/^[-+]/.test(word));
  if (!/^(?:test|t)$/.test(groups[at]?.[0] ?? '')) return undefined;
  const isForm = (word, index) => word.startsWith('-') || forHarness[index - 1] === '--format';
  const flags = [...groups.map(([word]) => word).filter((word) => word.startsWith('-')), ...forHarness.filter(isForm)];
  if (flags.some((word) => NO_TESTS.test(word))) return undefined;

  const has = (pattern) => groups.some(([word]) => pattern.test(word));
  const formats = groups.filter(([word]) => word.startsWith('--message-format')).flat();
  const wantsJson = formats.some((word) => word.includes('json'));
  const short = formats.some((word) => word.endsWith('short')) ? '-diagnostic-short' : '';
  const ours = ['--no-fail-fast', ...(wantsJson ? formats : [`--message-format=json${short}`])];
  const own = groups.slice(at + 1).filter(([word]) => !/^--(?:no-fail-fast|message-format)/.test(word));
  return {
    wantsJson,
    /** Whether naming one target runs no more than the command would have. */
    canNarrow: !has(SOME_TARGETS),
    hasDocTests: !has(ALL_TARGETS),
    metadataArgs: [
      ...groups.filter(([word]) => FOR_METADATA.test(word) && !word.startsWith('--')).flat(),
      'metadata',
      '--no-deps',
      '--format-version=1',
      ...groups.filter(([word]) => FOR_METADATA.test(word) && word.startsWith('--')).flat(),
    ],
    testArgs: (runner, target) => [
      ...groups.slice(0, at + 1).flat(),
      ...ours,
      '--config',
      `target."cfg(all())".runner=[${JSON.stringify(runner)}]`,
      ...(target ? [target] : []),
      ...own.filter(([word]) => !target || !ALL_TARGETS.test(word)).flat(),
      ...forHarness.filter((word) => word !== '--fail-fast'),
    ],
  };
}
