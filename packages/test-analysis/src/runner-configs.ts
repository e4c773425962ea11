import { findBlocks } from './blocks.js';
import { readSettings, type Setting, showSetting } from './settings.js';
import { lineEnd, textAt, texts, tokenize } from './tokens.js';

/** The part of a file that tells a tool what to check. */
export interface RunnerConfig {
  file: RegExp;
  /** The programs that read it. */
  tools: RegExp;
  kind: 'tests' | 'lint' | 'types';
  /** Throws when the file cannot be parsed. */
  read: (text: string, path: string) => Setting[];
}

type Reader = RunnerConfig['read'];

const only = (keep: RegExp): Reader => {
  return (text, path) => readSettings(text, path).filter((setting) => keep.test(showSetting(setting)));
};

const GRADLE_TEST =
  /^(?:tasks \. )?(?:test|jacocoTestCoverageVerification) [{.]|^tasks \. (?:withType|named|getByName)[^{]* "?[Tt]est\b|excludedTaskNames/;
const GRADLE_KEY = /^(?:(?:ex|in)clude\w*|enabled|onlyIf|ignoreFailures|maxRetries|minimum)$/;
const gradleTest: Reader = (text) => {
  const tokens = tokenize(text, 'jvm');
  let end = 0;
  return tokens.flatMap(({ text: key, indent }, i) => {
    if (i >= end && indent !== undefined && GRADLE_TEST.test(texts(tokens, i, i + 9).join(' ')))
      end = lineEnd(tokens, i);
    if (i >= end || !GRADLE_KEY.test(key)) return [];
    return [
      {
        key,
        value: texts(tokens, i + 1, lineEnd(tokens, i))
          .join('')
          .replace(/^\.set|["=()]/g, ''),
      },
    ];
  });
};

const SELECTING_HOOK = /^pytest_(?:collection\w*|ignore_collect|(?:py)?collect_\w+|runtest_setup)$/;
const JUDGING_HOOK =
  /^pytest_(?:runtest_?(?:makereport|logreport|call|protocol|loop)|pyfunc_call|sessionfinish|cmdline_main|report_teststatus)$/;
const conftest: Reader = (text, path) => {
  const tokens = tokenize(text, 'python');
  const hooks = findBlocks(tokens, 'python').flatMap(({ name, start, end }) => {
    const key = SELECTING_HOOK.test(name) ? 'filter' : JUDGING_HOOK.test(name) ? 'resultsProcessor' : undefined;
    return key ? [{ key, value: texts(tokens, start, end, end).join(' ') }] : [];
  });
  const ignored = tokens.flatMap(({ text: key }, i) =>
    key.startsWith('collect_ignore') && textAt(tokens, i + 1) !== '='
      ? [{ key, value: texts(tokens, i, lineEnd(tokens, i)).join('') }]
      : [],
  );
  return [...only(/^collect_ignore/)(text, path), ...ignored, ...hooks];
};

const JS = /^(?:jest|vitest|mocha|ava|karma|jasmine|nyc|c8|react-scripts|craco|ng)$/;
const PYTHON = /^(?:pytest|py\.test|tox|nox|coverage|hatch|pdm|poe)$/;
const [MAVEN, GRADLE, CARGO, DOTNET] = [/^mvnw?$/, /^gradlew?$/, /^cargo$/, /^dotnet$/];
const PYTHON_SHARED = /^(?:pyproject\.toml|setup\.cfg|tox\.ini)$/;

const config = (
  file: RegExp,
  tools: RegExp,
  read: Reader = readSettings,
  kind: RunnerConfig['kind'] = 'tests',
): RunnerConfig => {
  return { file, tools, read, kind };
};

/** `file` is matched against a file's name. */
export const RUNNER_CONFIGS: RunnerConfig[] = [
  config(/^(?:jest|vitest|ava)\.(?:config|workspace)\.|^karma\.conf\.|^\.(?:mocha|nyc|c8)rc|^jasmine\.json$/, JS),
  config(/^vite\.config\./, /^vitest$/, only(/(?:^|\.)test\./)),
  config(/^package\.json$/, JS, only(/^(?:jest|mocha|ava|nyc|c8)\./)),
  config(/^(?:playwright|cypress)\.config\./, /^(?:playwright|cypress)$/),
  config(/^bunfig\.toml$/, /^bun$/, only(/^test\./)),
  config(/^\.?pytest\.(?:ini|toml)$|^\.coveragerc$/, PYTHON),
  config(PYTHON_SHARED, PYTHON, only(/^(?:tool[.:])?(?:pytest|coverage)\b/)),
  config(/^(?:pyproject\.toml|tox\.(?:ini|toml))$/, /^tox$/, only(/^(?:testenv|(?:tool\.tox\.)?env_run_base)\./)),
  config(
    /^pyproject\.toml$/,
    /^(?:hatch|pdm|poe)$/,
    only(/^tool\.(?:poe\.tasks|(?:pdm|hatch\.envs\.[\w-]+)\.scripts)\./),
  ),
  config(/^conftest\.py$/, PYTHON, conftest),
  config(
    /^Cargo\.toml$/,
    CARGO,
    only(
      /^(?:(?:lib|package|test)\.(?:test|doctest|autotests|harness|required-features)|workspace\.(?:default-)?members) /,
    ),
  ),
  config(/^nextest\.toml$/, CARGO),
  config(
    /^pom\.xml$/,
    MAVEN,
    only(
      /(?:surefire|failsafe)-plugin\.|jacoco.*\.minimum |\.modules\.module |\.(?:skipI?T\w*|maven\.test\.[\w.]+|surefire\.\w+|testFailureIgnore|testSourceDirectory|properties\.(?:test|groups|excludedGroups)) = /,
    ),
  ),
  config(/^testng\.xml$/, MAVEN),
  config(/^build\.gradle(?:\.kts)?$/, GRADLE, gradleTest),
  config(
    /\.(?:[cf]s|vb)proj$|^Directory\.Build\.props$/,
    DOTNET,
    only(
      /IsTestProject|Compile\.Remove|VSTest|EnableDefault(?:Compile)?Items|Include = (?:Microsoft\.NET\.Test\.Sdk|xunit\.runner|\S*TestAdapter)/,
    ),
  ),
  config(/\.runsettings$/, DOTNET),
  config(/^\.rspec$|^phpunit\.xml/, /^(?:rspec|rake|phpunit)$/),
  config(/^eslint\.config\.|^\.eslint(?:rc|ignore)/, /^eslint$/, readSettings, 'lint'),
  config(/^biome\.json|^\.oxlintrc/, /^(?:biome|oxlint)$/, readSettings, 'lint'),
  config(/^\.?ruff\.toml$|^\.flake8$|^\.golangci\./, /^(?:ruff|flake8|golangci-lint)$/, readSettings, 'lint'),
  config(PYTHON_SHARED, /^(?:ruff|flake8|pylint)$/, only(/^(?:tool\.)?(?:ruff|flake8|pylint)\b/), 'lint'),
  config(
    /^(?:pyproject\.toml|setup\.cfg|\.?mypy\.ini)$/,
    /^(?:mypy|pyright)$/,
    only(/^(?:tool\.)?(?:mypy|pyright)\b/),
    'types',
  ),
  config(/^tsconfig.*\.json$/, /^(?:vue-)?tsc$/, readSettings, 'types'),
];
