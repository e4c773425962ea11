import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gitProject, tempDir, writeFiles } from '@tldrx/testkit';
import { execa } from 'execa';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { expect, test } from 'vitest';
import { consumer, envWith, LIBRARIES, tarballs, tsc } from './installed.js';

test.each(tarballs.map((path) => [basename(path), path]))('%s passes publint', async (_, path) => {
  const tarball = new Uint8Array(readFileSync(path)).buffer;
  const { messages, pkg } = await publint({ pack: { tarball }, strict: true, level: 'warning' });
  expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
});

test('every library type-checks in a fresh project, and a wrong call does not', async () => {
  const imports = LIBRARIES.map((name, index) => `export * as library${index} from '@tldrx/${name}';\n`);
  const wrong = "import { runStatus } from '@tldrx/stage-runner';\n// @ts-expect-error\nrunStatus({ root: 1 });\n";
  writeFiles(consumer, { 'all.ts': imports.join('') + wrong });
  expect((await tsc(['all.ts'], ['--noEmit'])).stdout).toBe('');
});

/** The packages that a fresh process loads when it imports these libraries. */
async function loadedBy(source: string) {
  const log = join(tempDir(), 'loaded');
  const hooks = `import { appendFileSync } from 'node:fs';
    export const load = (url, context, next) => (appendFileSync(${JSON.stringify(log)}, url + '\\n'), next(url, context));`;
  const script = `import { createRequire, register } from 'node:module';
    register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hooks)}`)});
    ${source};
    console.log(Object.keys(createRequire(import.meta.url).cache).join('\\n'));`;
  const { stdout } = await execa(process.execPath, ['--input-type=module', '--eval', script], { cwd: consumer });
  const paths = `${readFileSync(log, 'utf8')}${stdout}`;
  return new Set([...paths.matchAll(/node_modules\/((?:@[^/]+\/)?[^/]+)/g)].map(([, name]) => name));
}

test.each(['turn-gate', 'state-files', 'events-log'])(
  'importing %s loads neither oclif nor run-command',
  async (name) => {
    const loaded = await loadedBy(`await import('@tldrx/${name}')`);
    expect(loaded).toContain(`@tldrx/${name}`);
    expect([...loaded].filter((other) => /oclif|run-command/.test(other))).toEqual([]);
  },
);

test('the same probe sees what a library loads in turn', async () => {
  expect(await loadedBy("await import('@tldrx/git')")).toContain('@tldrx/run-command');
});

test('the schemas and the data files are in the tarballs', async () => {
  const { dir, env } = await gitProject({ 'README.md': 'A shop.\n' }, { env: envWith(process.execPath) });
  writeFiles(consumer, {
    'data.js': `import { readFileSync } from 'node:fs';
      import { writeDashboard } from '@tldrx/reports';
      import { initWorkspace } from '@tldrx/workspace';
      const { root } = await initWorkspace({ cwd: '.', env: process.env });
      await writeDashboard({ root, env: process.env, file: 'page.html' });
      console.log(JSON.parse(readFileSync(new URL(import.meta.resolve('@tldrx/schemas/run.schema.json')))).title);`,
  });
  const { stdout } = await execa('node', [join(consumer, 'data.js')], { cwd: dir, env, extendEnv: false });
  expect(stdout).toBe('Run');
  expect(readFileSync(join(dir, 'page.html'), 'utf8')).toContain('<style');
});
