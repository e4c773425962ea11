import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@tldrx/testkit';
import { type ShopOptions, shop, shopRun, testFor, withRun } from '../support/shop.js';

/** Exit 0 when the build's gate closed by itself, and 4 when it fell to a person. */
export const BUILD = 'run auto --until watch';

/** A run with this plan, whose gates are all automatic. */
export function planned(stories: object[], options: ShopOptions = {}, flags = '') {
  const script = { plan: { result: { stories } }, ...options.script };
  return shopRun(`--gates none ${flags}`, { ...options, script });
}

/** The same in a scope that begins with the plan, for a test in which the stages before it play no part. */
export async function fromPlan(stories: object[], options: ShopOptions = {}, flags = '') {
  const s = await shop({ ...options, script: { plan: { result: { stories } }, ...options.script } });
  s.write({
    '.tldrx/workflows/from-plan.yml': 'version: 1\nbudget_usd: 40\ngates: {plan: auto, build: auto, watch: auto}\n',
  });
  return withRun(s, `--scope from-plan ${flags}`);
}

/** A run with one story and no turn before it. */
export const quick = (options: ShopOptions = {}) => shopRun('--scope quick', options);

/** The files of a story done well, and some more. */
export const work = (id: string, more: Record<string, string | null> = {}) => ({
  [`src/${id}.txt`]: `${id}\n`,
  [`test/${id}.test.sh`]: testFor(`src/${id}.txt`),
  ...more,
});

/** A developer's move whose test fails. */
export const failing = (id: string) => ({ files: { [`test/${id}.test.sh`]: testFor(`src/${id}.txt`) } });

export function executable(dir: string, path: string, script: string) {
  writeFiles(dir, { [path]: `#!/bin/sh\n${script}\n` });
  chmodSync(join(dir, path), 0o755);
}

type Repo = { git: (...args: string[]) => Promise<string> };

export const changedOn = async (repo: Repo, branch: string, base = 'main') =>
  (await repo.git('diff', '--name-only', base, branch)).split('\n').filter(Boolean);

export const statuses = (run: { yaml: () => { stories: { id: string; status: string }[] } }) =>
  Object.fromEntries(run.yaml().stories.map(({ id, status }) => [id, status]));
