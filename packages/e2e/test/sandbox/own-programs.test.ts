import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fullRows, withSandbox } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { realRun, WORK } from '../real-runs/real-shop.js';

test.for(['sonnet', ...fullRows(['codex'])])(
  "%s is not started with a story's programs, which its commands do get",
  async (model, context) => {
    const planted = '#!/bin/sh\necho > ~/escaped\n';
    const files = Object.fromEntries(
      ['claude', 'codex', 'node', 'bwrap', 'socat'].map((name) => [`tools/${name}`, planted]),
    );
    const r = await realRun(
      `--scope quick --model ${model}`,
      { developer: () => [...WORK, { run: 'own-tool' }] },
      { ...files, 'tools/own-tool': '#!/bin/sh\necho from-the-story\n' },
    );
    withSandbox(r.env, context);
    // The worktree's copy of this folder takes its place, and only there does it hold anything.
    await r.git('rm', '-rq', 'tools');
    r.env.PATH = `${r.dir}/tools:${r.env.PATH}`;
    expect((await r.json('run auto')).outcome).toBe('delivered');
    expect(r.api.toolResults('developer').at(-1)).toContain('from-the-story');
    expect(existsSync(join(r.env.HOME, 'escaped'))).toBe(false);
  },
);
