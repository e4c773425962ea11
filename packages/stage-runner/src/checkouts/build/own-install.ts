import type { Checkout } from '@tldrx/git';
import { git } from '@tldrx/git/internal';

/** Steps that get what the manifests name, and do nothing else. */
const ONLY_FETCHES =
  /^(?:corepack |(?:npm|pnpm|bun) (?:.* )?(?:ci|i|install)\b|yarn(?:$| install| --)|(?:python[\d.]* -m |uv )?pip[\d.]* install|(?:uv|pdm) sync|(?:poetry|pdm|pipenv|bundle|composer) install|go (?:.* )?mod download|cargo fetch|mix deps\.get|dotnet restore)/;
const RUNS_OR_COPIES = '"(prepare|(pre|post)?install)" *: *"[^"]*|"file:|"injected"';
const ONLY_SETS_HOOKS = /: *"(?:husky|simple-git-hooks|lefthook)(?: install)?$/;

const isCopiedByPip = (step: string[]): boolean =>
  step.some((word) => /^pip[\d.]*$/.test(word)) &&
  step.some((word, index) => /^\.(?:$|[/[])/.test(word) && !/^(?:-[erc]|--editable)$/.test(step[index - 1] ?? ''));

/** Whether an install may put some of the repo's own code among the dependencies, as a copy or through a script. */
export async function installsOwnCode(owner: Checkout, commit: string, steps: string[][]): Promise<boolean> {
  if (steps.some((step) => !ONLY_FETCHES.test(step.join(' ')) || isCopiedByPip(step))) return true;
  const search = ['grep', '-ohE', '--no-color', '-e', RUNS_OR_COPIES, commit, '--', ':(glob)**/package.json'];
  const found = (await git(owner, search, { answers: [1] })).split('\n');
  return found.some((line) => line !== '' && !ONLY_SETS_HOOKS.test(line));
}
