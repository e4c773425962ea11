import { posix } from 'node:path';

/** One simple command of a command line. */
export interface Step {
  words: string[];
  /** What checks something in it: a known tool, a task, or else a script file or a program. */
  tool?: string;
  kind?: 'tests' | 'coverage' | 'lint' | 'types' | 'format' | 'task' | 'script';
  /** The words after the tool. */
  args: string[];
  /** Its exit code decides nothing. */
  isIgnored: boolean;
  /** The task or file that it is written in. */
  origin: string;
}

const TOOLS: [Step['kind'], RegExp][] = [
  [
    'tests',
    /^(?:jest|vitest|mocha|ava|tape?|uvu|karma|jasmine|playwright|cypress|pytest|unittest|tox|nox|rspec|phpunit|ctest|gotestsum|mvnw?|gradlew?|node --test|cargo nextest|(?:go|cargo|bun|deno|dotnet|mix|ng|react-scripts) test)$/,
  ],
  [
    'lint',
    /^(?:eslint|biome|oxlint|xo|standard|tslint|stylelint|ruff|flake8|pylint|golangci-lint|golint|staticcheck|rubocop|go vet|cargo clippy)$/,
  ],
  ['types', /^(?:tsc|vue-tsc|tsgo|tsd|mypy|pyright|phpstan|cargo check)$/],
  ['format', /^(?:prettier|black|gofmt|gofumpt|cargo fmt)$/],
  ['coverage', /^(?:nyc|c8|coverage)$/],
  ['task', /^(?:npm|pnpm|yarn|bun|turbo|nx|lerna|run-[sp]|npm-run-all2?|concurrently|g?make|just|\$MAKE)$/],
];
const RUNS_NOTHING =
  /^(?:echo|printf|true|:|rm|rimraf|mkdir|cp|mv|cd|which|command|export|chmod|cat|sed|set|exit|fi|for|done|tee|touch|git|[{}])$/;
const LEADS_IN = /=|^(?:npx|env|cross-env|exec|time|if|then|do|else|uv|poetry|bundle|run|node|python3?|-m)$/;
export const SCRIPT_FILE = /\.(?:[cm]?[jt]s|(?:ba)?sh|py|rb|php|ps1)$/;

function identify(words: string[]): Pick<Step, 'tool' | 'kind' | 'args'> {
  const names = words.map((word, i) => posix.basename(i === 0 ? word.replace(/^[-@]+/, '') : word));
  if (RUNS_NOTHING.test(names[0] ?? '') || /^(?:install|add|get)$/.test(names[1] ?? '')) return { args: [] };
  for (const [kind, pattern] of TOOLS) {
    for (const [i, name] of names.entries()) {
      const second = name === 'node' && words.includes('--test') ? '--test' : (words[i + 1] ?? '');
      const tool = [`${name} ${second}`, name].find((each) => pattern.test(each));
      if (!tool) continue;
      const rest = words.slice(i + 1);
      if (tool !== name) rest.splice(rest.indexOf(second), 1);
      // The flags of a wrapper, such as the thresholds of `c8`, count as the tool's.
      const wrapper = words.slice(0, i).filter((word) => /^--|^\d+$/.test(word));
      return { tool, kind, args: [...wrapper, '--', ...rest] };
    }
  }
  const script = words.findIndex((word) => SCRIPT_FILE.test(word));
  const file = script < 0 ? words.findIndex((word) => !LEADS_IN.test(word)) : script;
  const tool = words[file];
  return tool ? { tool: posix.normalize(tool), kind: 'script', args: words.slice(file + 1) } : { args: [] };
}

/** Splits a command line at its operators. Outside a script file nothing stops at a failure before a `;`. */
export function stepsOf(line: string[], origin: string, isFile = false): Step[] {
  const steps: Step[] = [];
  const lastFailure = line.findLastIndex((word, i) => word === 'false' || (word === 'exit' && line[i + 1] !== '0'));
  let [words, chain, previous]: [string[], Step[], string] = [[], [], ''];
  for (const [i, word] of [...line, '\n'].entries()) {
    if (/^[()]$|^[<>]/.test(word) || /^[<>]/.test(line[i - 1] ?? '')) continue;
    if (!/^(?:&&|\|\||[;|&\n])$/.test(word)) {
      words.push(word);
      continue;
    }
    const isIgnored = previous === '||' || word === '|' || word === '&' || /^@?-\w/.test(words[0] ?? '');
    const step = { words, ...identify(words), isIgnored, origin };
    if (words.length > 0) steps.push(step);
    chain.push(step);
    const goesOn = word === '||' || (word === ';' && !isFile && i < line.length - 1);
    if (goesOn && lastFailure < i) for (const each of chain) each.isIgnored = true;
    [words, chain, previous] = [[], word === '&&' ? chain : [], word];
  }
  return steps;
}
