import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { STAGE_DEFINITIONS } from '@tldrx/schemas/internal';
import { cleanEnv, fullTest, gitProject, tempDir, writeFiles } from '@tldrx/testkit';
import fastGlob from 'fast-glob';
import { expect, test } from 'vitest';
import { cliIn } from '../support/cli.js';

const HERE = join(import.meta.dirname, '../../../..');

fullTest('init, map, experts and overlays on a folder of two repos', async () => {
  const [root, env] = [tempDir(), cleanEnv()];
  const manifest = (dependencies: object) => ({ 'package.json': JSON.stringify({ dependencies }), 'src/a.ts': '' });
  const web = await gitProject(manifest({ react: '19', express: '5', svelte: '5' }), { dir: join(root, 'web'), env });
  await gitProject({ 'requirements.txt': 'flask\n' }, { dir: join(root, 'api'), env });
  const { tldrx, json } = cliIn(root, env);

  const { stdout } = await tldrx('init');
  expect(stdout).toContain('Repo api, default branch main: python, flask, with pip');
  expect(stdout).toMatch(/ {2}test: not declared\n.*\nNext: tldrx run new .*$/s);
  expect((await tldrx('map')).stdout).toMatch(/^api: 1 file at \w{7}, .*Nothing changed\.$/s);

  const overlay = (name: string) => `.tldrx/experts/typescript-stack/overlays/${name}.md`;
  const read = (path: string) => readFileSync(join(root, path), 'utf8');
  const states = async () => (await json('expert packs status')).overlays.map(({ name, state }) => `${name} ${state}`);
  expect(await states()).toEqual([
    'flask not written',
    'react not written',
    'svelte unavailable',
    'express not written',
  ]);
  expect((await tldrx('expert packs enable')).stdout).toMatch(/react +written +web: package.json names react/);
  expect(read(overlay('react'))).toContain('Found in `web`: `package.json` names `react`.');

  const { experts } = await json('expert list');
  for (const { id, expert } of STAGE_DEFINITIONS) {
    expect(experts.find(({ name }) => name === expert).loaded).toMatchObject([{ stage: id, repos: ['api', 'web'] }]);
  }
  expect((await tldrx('expert list')).stdout).toMatch(
    /typescript-stack +how, build \(developer\), build \(reviewer\) +web +0 +express, react/,
  );

  const edited = `${read(overlay('react'))}\nWe use Suspense.\n`;
  writeFiles(root, { [overlay('react')]: edited });
  await web.commit(manifest({ react: '19', next: '15' }));
  await tldrx('init');
  expect(await states()).toEqual(['flask written', 'react edited', 'nextjs written']);

  expect((await json('expert packs disable')).kept).toEqual([overlay('react')]);
  expect([existsSync(join(root, overlay('nextjs'))), read(overlay('react'))]).toEqual([false, edited]);
  expect((await json('expert list')).experts.flatMap(({ overlays }) => overlays)).toEqual([]);
});

test("init and map on this repository's own files", async () => {
  const project = await gitProject({});
  const sources = await fastGlob(['*.{json,yaml}', '{apps,packages}/*/{package.json,src/**,bin/*}'], { cwd: HERE });
  await project.commit(Object.fromEntries(sources.map((path) => [path, readFileSync(join(HERE, path), 'utf8')])));
  const { repos } = await cliIn(project.dir, project.env).json('init');
  expect(repos).toMatchObject([
    {
      stack: ['typescript'],
      commands: { install: 'pnpm install --frozen-lockfile', test: 'pnpm test', typecheck: 'pnpm run check:types' },
    },
  ]);
  expect(project.read('.tldrx/map/shop/entry-points.md')).toContain('`apps/cli/bin/run.js`: the program tldrx');
  expect(project.read('.tldrx/conventions/shop.md')).toContain('`quoteStyle = single`');
});
