import type { Workspace } from '@tldrx/schemas';
import type { WorkspaceOptions } from '@tldrx/stage-runner';
import { describeSandboxRefusal, NAMES_EXAMPLE, rehearseRepo } from '@tldrx/stage-runner/internal';
import { labelled, ok, problem, problemFrom, skipped, type Verdict } from './finding.js';

function verdictsOn(
  { runs, hooksRefused, sandboxRefused, branch }: Awaited<ReturnType<typeof rehearseRepo>>,
  { sandbox }: Workspace,
): Verdict[] {
  if (sandboxRefused) {
    const { message, fix } = describeSandboxRefusal(sandboxRefused, sandbox);
    const output = runs.find(({ row }) => sandboxRefused.checks.includes(row.name))?.output ?? hooksRefused ?? '';
    return [problem(`${message}:\n${output.trimEnd()}`, fix)];
  }
  const commands = runs.map(({ row: { name, command, exit_code }, output, refusals = [] }) =>
    exit_code === 0
      ? ok(`${name} passes in a fresh worktree`)
      : problem(
          `${name} (${command}) fails in a fresh worktree:\n${[output.trimEnd(), ...refusals.map(({ text }) => `The sandbox refused ${text}.`)].join('\n')}`,
          'if it passes in your checkout, declare an install command, or add what it needs to copy_to_worktree',
        ),
  );
  const isGreen = commands.every(({ status }) => status === 'ok');
  if (hooksRefused === undefined)
    return [...commands, isGreen ? ok('a commit passes the hooks') : skipped('the hooks, until the commands pass')];
  const fix = `if it is the branch's name, set one like ${NAMES_EXAMPLE} in .tldrx/workspace.yml`;
  return [...commands, problem(`the hooks refuse a commit on ${branch}:\n${hooksRefused.trimEnd()}`, fix)];
}

export async function checkRehearsals(workspace: Workspace, options: WorkspaceOptions): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const repo of workspace.repos) {
    const found = await rehearseRepo(repo, options).then(
      (rehearsal) => verdictsOn(rehearsal, workspace),
      (error) => [problemFrom(error)],
    );
    verdicts.push(...found.map((verdict) => labelled(repo.name, verdict)));
  }
  return verdicts;
}
