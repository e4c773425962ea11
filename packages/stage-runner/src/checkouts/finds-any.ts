import { runProcess } from '@tldrx/run-command';

/** Whether anything below the paths matches an expression of `find`. A search that fails counts as a match. */
export async function findsAny(paths: string[], expression: string[], cwd: string): Promise<boolean> {
  const { exitCode, output } = await runProcess({
    argv: ['find', ...paths, ...expression, '-print', '-quit'],
    cwd,
    env: { PATH: '/usr/bin:/bin:/run/current-system/sw/bin' },
  });
  return exitCode !== 0 || output !== '';
}
