import { groupBy } from '@tldrx/utils';
import type { RunnerConfig } from './runner-configs.js';
import type { Setting } from './settings.js';
import { type Step, stepsOf } from './steps.js';
import { shellWords } from './task-files.js';
import { covers } from './weaker-arguments.js';
import { weakerSteps } from './weaker-steps.js';

// These match the end of a key.
const HIDES =
  /(?:retry|retries(?:\.\w+)?|reruns|rerunFailingTestsCount|FailureIgnore|failure\.ignore|ignoreFailures|IgnoreUnhandledErrors|ignore_(?:outcome|errors)|resultsProcessor|\.noCheck)$/i;
const THRESHOLD =
  /threshold|fail.under$|minimum$|check-coverage$|^(?:(?:nyc|c8)\.)?(?:lines|branches|functions|statements|100)$/i;
const EXCLUDES =
  /(?:exclude\w*|(?<!transform|watchPath)ignore(?:s|Patterns|_glob)?|ignores\..*|omit|skip\w*|skip-\w+|norecursedirs|filter|grep|testNamePattern|onlyIf|Compile\.Remove|required-features|disable(?:_error_code)?|\.test|groups)$/i;
const INCLUDES =
  /(?:^|\.)(?:include\w*|testMatch|testRegex|roots|spec(?:_files|Pattern)?|testpaths|files|python_(?:files|classes|functions)|default-members|testDir|dir|testSourceDirectory|directory)$/;
const LISTS = /(?:^|\.)(?:members|modules\.module|projects|Include|(?:extend-)?select|enable|extends)$/;
const SWITCHES =
  /(?:^|\.)(?:test|doctest|autotests|harness|enabled|recommended|IsTestProject|EnableDefault\w+|strict\w*|no(?:Implicit|Unchecked)\w+|checkJs|disallow_\w+|check_untyped_defs)$/;
const RULE = /(?:^|\.)rules\.(?:[^.]+|\w+\.(?:no|use)[A-Z]\w+(?:\.level)?)$/;
const COMMAND = /(?:addopts|commands)$|\.(?:tasks|scripts)\./;

const OFF = /^(?:false|0|off|warn|)$/i;
const NEVER_CHECKED =
  /(?:^|\W)(?:node_modules|dist|build|coverage|target|vendor|v?env|git|tox|configDefaults|defaultExclude|exclude)(?:\W*$)/;

function commandSteps(settings: Setting[]): Step[] {
  const commands = groupBy(settings, ({ key }) =>
    COMMAND.test(key) ? [key.endsWith('addopts') ? 'pytest' : key] : [],
  );
  return [...new Map([['pytest', []], ...commands])].flatMap(([key, parts]) => {
    const line = parts.map(({ value }) => value).join(' ');
    return stepsOf(shellWords(key === 'pytest' ? `pytest ${line}` : line), key);
  });
}

/** A setting, old or new, by which a check came to hide a failure or to check less. */
export function weakerSetting(
  before: Setting[],
  after: Setting[],
  kind: RunnerConfig['kind'],
  isReported: boolean,
): Setting | undefined {
  // A setting is the same in another file or format, where its outer keys differ.
  const nameOf = ({ key }: Setting): string =>
    key
      .split('.')
      .slice(THRESHOLD.test(key) ? -2 : -1)
      .join('.')
      .replace(/^(?:nyc|c8|coverage:)\.?|extend-/, '');
  const idOf = (setting: Setting): string => `${nameOf(setting)} ${setting.value.toLowerCase()}`;
  const [old, next] = [new Set(before.map(idOf)), new Set(after.map(idOf))];
  const [was, is] = [groupBy(before, (s) => [nameOf(s)]), groupBy(after, (s) => [nameOf(s)])];
  const valuesIn = (all: typeof was, setting: Setting): string[] =>
    all
      .get(nameOf(setting))
      ?.slice(0, 100)
      .map(({ value }) => value) ?? [];
  const [added, removed] = [after.filter((s) => !old.has(idOf(s))), before.filter((s) => !next.has(idOf(s)))];

  const hasThreshold = after.some(({ key }) => THRESHOLD.test(key));
  const isCoverage = ({ key }: Setting): boolean => /coverage|^(?:nyc|c8|run|report)\./i.test(key) && kind === 'tests';
  const narrows = (setting: Setting): boolean => (isCoverage(setting) ? hasThreshold : kind !== 'tests' || !isReported);
  // Exceptions that come with more rules are mostly exceptions to those.
  const isTightened =
    kind !== 'tests' && added.some(({ key, value }) => LISTS.test(key) || (SWITCHES.test(key) && !OFF.test(value)));

  const isWeakerNow = (setting: Setting): boolean => {
    const [{ key, value }, former] = [setting, valuesIn(was, setting)];
    if (HIDES.test(key)) return !OFF.test(value) && !(Number(value) <= Number(former[0]));
    if (!narrows(setting) || (isTightened && former.every((each) => !/^(?:true|error|2)$/i.test(each)))) return false;
    if (SWITCHES.test(key) && /^(?:true|false)$/i.test(value))
      return OFF.test(value) && !/format|assist|vcs|organize/i.test(key);
    if (RULE.test(key)) return /^(?:off|warn|0)$/.test(value) && !former.some((each) => /^(?:off|0)$/.test(each));
    if (EXCLUDES.test(key)) return !OFF.test(value) && !NEVER_CHECKED.test(value) && !/LibCheck/.test(key);
    return (
      kind === 'tests' && INCLUDES.test(key) && former.length === 0 && !/^(?:\.\/)?(?:tests?|src)\/?$|\*\*/.test(value)
    );
  };
  const isMissed = (setting: Setting): boolean => {
    const [{ key, value }, now] = [setting, valuesIn(is, setting)];
    if (THRESHOLD.test(key)) return !OFF.test(value) && !now.some((each) => Number(each) >= Number(value));
    if (!narrows(setting) || isTightened || key.startsWith('formatters.')) return false;
    if (SWITCHES.test(key)) return kind === 'types' && /^true$/i.test(value) && !next.has('strict true');
    if (RULE.test(key)) return value === 'error' && now.length === 0;
    return (LISTS.test(key) || (INCLUDES.test(key) && now.length > 0)) && !now.some((wide) => covers(wide, value));
  };
  const isCommandWeaker = weakerSteps(commandSteps(before), commandSteps(after), [], isReported).length > 0;
  const command = isCommandWeaker ? [...added, ...removed].find(({ key }) => COMMAND.test(key)) : undefined;
  return added.find(isWeakerNow) ?? removed.find(isMissed) ?? command;
}
