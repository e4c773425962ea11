import { parseModel } from '@tldrx/agents';
import type { Workspace } from '@tldrx/schemas';
import type { WorkspaceOptions } from '@tldrx/stage-runner';
import { requireSandboxOrOff, sandboxMode } from '@tldrx/stage-runner/internal';
import { quietly } from '@tldrx/utils';
import type { ModelUse } from './agents.js';
import { ok, problemsIn, type Verdict, warning } from './finding.js';

/** Without a sandbox only the owner's own programs can work. A pull-request check launches no agent. */
export function checkSandbox(
  uses: ModelUse[],
  { agents = {} }: Workspace,
  options: WorkspaceOptions & { ci?: boolean },
): Verdict[] {
  const mode = sandboxMode(options);
  if (mode === 'on')
    return [ok(`a sandbox can start${process.platform === 'darwin' ? '; it is untested on macOS' : ''}`)];
  if (mode === 'off') {
    const fix = 'unless this machine is disposable, unset TLDRX_SANDBOX and take sandbox out of your config.yml';
    return [warning('it is switched off, so agents and checks run with all of your rights', fix)];
  }
  const isNeeded = uses.some(
    ({ model, spare }) => !spare && quietly(() => parseModel(model, agents).meter) !== 'declared',
  );
  return problemsIn(() => requireSandboxOrOff(options)).map((verdict) =>
    isNeeded && !options.ci
      ? verdict
      : {
          ...verdict,
          status: 'warning',
          message: `${verdict.message}; checks run unconfined, and neither Claude Code nor Codex can be launched`,
        },
  );
}
