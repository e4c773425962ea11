const HIDES =
  /^(?:--(?:retry|retries|reruns|rerun-fails|exit-zero|issues-exit-code|fail-never|noCheck|fix|write|updateSnapshot|update|test-update-snapshots|snapshot-update|dangerouslyIgnoreUnhandledErrors|pass-on-failing-test-suite|no-cov|cap-lints|no-strict\S*)|-fn|-u|-exec|-D\S*(?:testFailureIgnore|failure\.ignore|rerunFailingTestsCount))$/;
const NARROWS =
  /^(?:--(?:grep|fgrep|invert|ignore(?:-(?:glob|pattern|path|paths))?|exclude\S*|deselect|filter|skip|only\S*|changed\S*|related|shard|lf|last-failed|test-(?:name-pattern|skip-pattern|only|shard)|test(?:Name|Path)\w+|tests?|lib|bins?|doc|no-run|package|project|selectProjects|collect-only|co|list\w*|dry-run|config|rule|disable|select|extend-ignore|tag|version|help|new-from-rev)|-[kmtgfpcA]|-(?:run|skip|short|list|pl)|-D(?:test|skip\w*|maven\.test\.skip|(?:excludedG|g)roups))$/;
/** Without one of these a tool lets more pass. */
const TIGHTENS =
  /^(?:--(?:strict|check|check-coverage|100|deny(?:-warnings)?|error-on-warnings|frozen|max-warnings)|-(?:race|D|Dwarnings|Werror))$/;
/** Without one of these it looks at less. */
const WIDENS = /^(?:--(?:recursive|workspaces?|all|all-(?:features|targets)|features|doctest-modules)|-tags)$/;
const THRESHOLD =
  /^--(?:(?:cov-)?fail-under\S*|lines|branches|functions|statements|test-coverage-(?:lines|branches|functions)|coverage\.thresholds\.\w+)$/;
const TAKES_NO_VALUE =
  /^(?:--|-[qvxs]+|--(?:ci|run|quiet|verbose|silent|coverage|bail|no[-A-Z]\S*|runInBand|cache|check|strict)|-race|-cover)$/;
const EVERYTHING = /^(?:\.?|\.\.\.|\*\*.*)$/;
const USUAL = /^(?:run|check|ci|tests?|src|\$.*|\{posargs.*)$/;

interface Arguments {
  flags: Map<string, string[]>;
  paths: string[];
}

function parse(words: string[]): Arguments {
  const found: Arguments = { flags: new Map(), paths: [] };
  let waiting: string[] | undefined;
  for (const word of words) {
    if (word.startsWith('-')) {
      const [flag = '', ...value] = word.split('=');
      const values = found.flags.get(flag) ?? [];
      found.flags.set(flag, values);
      if (value.length > 0) values.push(value.join('='));
      waiting = value.length > 0 || TAKES_NO_VALUE.test(flag) ? undefined : values;
      continue;
    }
    if (waiting && !/\*|\.\.\.|^(?:tests?|\.)(?:\/?$|\/.*[._](?:test|spec)|\/test_)/.test(word)) waiting.push(word);
    else found.paths.push(word.replace(/^\.\/|\/$/g, ''));
    waiting = undefined;
  }
  return found;
}

/** Whether a path or a glob takes in another. */
export function covers(wide: string, path: string): boolean {
  const stem = wide.replace(/^(?:\.|<rootDir>)\//, '').replace(/(?:[*{]|\.\.\.).*/, '');
  if (wide === path || stem === '.') return true;
  if (stem === '')
    return (
      /^(?:\.\/)?\.\.\.$/.test(wide) || (wide.includes('**') && !path.includes('**')) || wide.length >= path.length
    );
  return path.replace(/^(?:\.|<rootDir>)\//, '').startsWith(stem);
}

/** Whether new arguments let a tool pass what it failed before, or, if `narrowing` counts, look at less. */
export function hasWeakerArguments(before: string[], after: string[], narrowing: boolean): boolean {
  const [old, next] = [parse(before), parse(after)];
  for (const [flag, values] of next.flags) {
    const was = old.flags.get(flag);
    const isNew = !was || values.some((value) => !was.includes(value));
    if (flag === '--max-warnings' && Number(values[0]) > Number(was?.[0])) return true;
    if (isNew && values[0] !== '0' && HIDES.test(flag)) return true;
    if (isNew && (flag === '--issues-exit-code' || (narrowing && NARROWS.test(flag)))) return true;
  }
  for (const [flag, values] of old.flags) {
    const now = next.flags.get(flag);
    if (THRESHOLD.test(flag) && !(Number(now?.[0]) >= Number(values[0]))) return true;
    if (!now && (TIGHTENS.test(flag) || (narrowing && WIDENS.test(flag)))) return true;
  }
  const [was, is] = [old, next].map(({ paths }) =>
    paths.filter((path, i) => i > 0 || !/^(?:run|check|ci)$/.test(path)),
  );
  if (!narrowing || !was || !is || is.length === 0) return false;
  if (was.length === 0) return !is.some((path) => EVERYTHING.test(path) || USUAL.test(path));
  const kept = new Set(is);
  return was.some((path) => !kept.has(path) && !is.slice(0, 50).some((wide) => covers(wide, path)));
}
