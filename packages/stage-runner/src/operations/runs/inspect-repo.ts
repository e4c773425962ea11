import { relative, resolve } from 'node:path';
import { resolveCommit, uncommittedPaths } from '@tldrx/git';
import { isTopFolder } from '@tldrx/git/internal';
import { commandSteps, shellLine } from '@tldrx/run-command';
import { type Repo, TldrxError } from '@tldrx/schemas';
import { BUILD_STAGE } from '@tldrx/schemas/internal';
import { listFirst, pluralize } from '@tldrx/utils';
import { repoCheckout } from '../../checkouts/branches.js';
import type { Scope } from '../../core/catalog.js';
import { refused } from '../../core/errors.js';
import { offeredChecks } from '../../core/stories/checks.js';
import type { WorkspaceOptions } from '../../store/options.js';

interface InspectedRepo {
  name: string;
  /** The base of the run. */
  commit: string;
  warnings: string[];
}

// tldrx's own files, which a run does not read from the base.
const OWN_FILES = /(?:^|\/)(?:(?:\.tldrx|tldrx-work)(?:\/|$)|\.git(?:ignore|attributes)$)/;

/** Finds what would trouble a run in this repo while it is still free to fix. */
export async function inspectRepo(
  repo: Repo,
  scope: Scope,
  options: WorkspaceOptions & { base?: string },
): Promise<InspectedRepo> {
  const { name } = repo;
  const checkout = repoCheckout(repo, options);
  if (!(await isTopFolder(checkout))) {
    throw refused(
      'not-a-repo',
      `${name}: ${resolve(options.root, repo.path)} is not the top folder of a git repo`,
      'correct its path in .tldrx/workspace.yml',
    );
  }
  const commit = await resolveCommit(checkout, options.base ?? 'HEAD');
  if (!commit && options.base) throw new TldrxError('unknown-ref', `${name} has no commit "${options.base}"`);
  if (!commit) {
    const git = shellLine(['git', ...(repo.path === '.' ? [] : ['-C', relative(options.root, checkout.dir)])]);
    throw refused(
      'no-commit',
      `${name} has no commit for the run to start from`,
      `${git} add -A && ${git} commit -m "First commit"`,
    );
  }
  for (const command of Object.values(repo.commands)) if (command) commandSteps(command);

  const warnings: string[] = [];
  const unseen = (await uncommittedPaths(checkout)).filter((path) => !OWN_FILES.test(path));
  if (unseen.length > 0)
    warnings.push(
      `${name} has ${pluralize(unseen.length, 'uncommitted change')} that the run will not see: ${listFirst(unseen, 5)}`,
    );
  if (scope.gates[BUILD_STAGE] && !repo.commands.test) {
    const nothing = offeredChecks(repo).length === 0 ? ' at best, and with no other check they are "unverified"' : '';
    warnings.push(
      `${name} declares no test command, so its stories will be "checked, no tests"${nothing}; the build gate will need a person`,
    );
  }
  return { name, commit, warnings };
}
