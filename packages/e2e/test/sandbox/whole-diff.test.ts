import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fullRows, withSandbox } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { realRun } from '../real-runs/real-shop.js';

const READ = 'cat "$(git rev-parse --git-dir)/story.diff"';

test.for(['claude', ...fullRows(['codex'])])(
  'a confined reviewer in %s reads the whole diff, as a confined formatter left it',
  async (model, context) => {
    const s = await realRun(
      '--scope quick',
      { developer: () => [{ run: 'echo discount > src/S1.txt' }], reviewer: () => [{ run: READ }] },
      { 'format.sh': 'echo x > ~/by-format\necho DISCOUNT > src/S1.txt\n' },
    );
    withSandbox(s.env, context);
    const settings = s.read('.tldrx/workspace.yml').replace('{test:', '{format: sh format.sh, test:');
    s.write({ '.tldrx/workspace.yml': settings });
    await s.tldrx(`run auto --model ${model}`);
    expect(s.api.prompts('reviewer')[0]).toContain(READ);
    expect(s.api.toolResults('reviewer').join()).toMatch(/b\/src\/S1.txt.*\+DISCOUNT/s);
    expect(existsSync(join(s.env.HOME, 'by-format'))).toBe(false);
  },
);
