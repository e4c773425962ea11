import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest, machineProgram, tempDir } from '@tldrx/testkit';
import fastGlob from 'fast-glob';
import { expect, onTestFinished, test } from 'vitest';
import { eventually } from '../support/cli.js';
import { confinedShop, localServer } from './confined-shop.js';

const rehearsal = async (s) =>
  JSON.parse((await s.launch('doctor --rehearse --json')).stdout).checks.find(({ check }) => check === 'rehearsal');

/** A real PostgreSQL on loopback. It will not run as root. */
async function postgres({ skip }) {
  const [initdb] = fastGlob.sync('/usr/lib/postgresql/*/bin/initdb');
  if (!initdb) skip('needs PostgreSQL from Debian');
  const program = (name: string) => join(initdb, '..', name);
  const folder = tempDir();
  chmodSync(folder, 0o777);
  const options = { cwd: folder, env: {}, ...(process.getuid?.() === 0 && { uid: 65534, gid: 65534 }) };
  execFileSync(initdb, ['--no-sync', '--auth=trust', '--username=shop', 'data'], options);
  const free = await localServer();
  free.close();
  const server = spawn(program('postgres'), ['-D', 'data', '-p', `${free.port}`, '-k', folder, '-h', '127.0.0.1'], {
    ...options,
    stdio: 'ignore',
  });
  onTestFinished(async () => {
    server.kill('SIGINT');
    await once(server, 'exit');
  });
  await eventually(() => execFileSync(program('pg_isready'), ['-h', '127.0.0.1', '-p', `${free.port}`, '-U', 'shop']));
  return { port: free.port, psql: program('psql'), socket: join(folder, `.s.PGSQL.${free.port}`), folder };
}

fullTest(
  'a real PostgreSQL is refused by port and by socket, until the lines that tldrx gives are added',
  async (context) => {
    const { port, psql, socket, folder } = await postgres(context);
    const query = (host: string) =>
      `${psql} -h ${host} -p ${port} -U shop -d postgres -Atc 'select 6 * 7' | grep -x 42\n`;
    for (const [host, line] of [
      ['localhost', `allow_ports: [${port}]`],
      [folder, `allow_sockets: ["${socket}"]`],
    ]) {
      const s = await confinedShop(context, { files: { 'test/db.test.sh': query(host) } });
      expect(await rehearsal(s)).toMatchObject({
        status: 'problem',
        fix: expect.stringContaining(`sandbox: {${line}}`),
      });
      s.write({ '.tldrx/workspace.yml': `${s.read('.tldrx/workspace.yml')}sandbox: {${line}}\n` });
      expect(await rehearsal(s)).toMatchObject({ status: 'ok' });
    }
  },
);

test('Chromium shows a page that the same command serves', async (context) => {
  const chromium = machineProgram('chromium') ?? context.skip('needs Chromium');
  const flags =
    '--headless --disable-gpu --no-sandbox --no-first-run --disable-background-networking --disable-component-update';
  const script = `const server = require('http').createServer((_, reply) => reply.end('<script>document.write(6 * 7)</script>'));
    server.listen(0, '127.0.0.1', () => {
      const line = '${chromium} ${flags} --user-data-dir="$TMPDIR/profile" --dump-dom http://127.0.0.1:' + server.address().port;
      require('child_process').exec(line, { env: { ...process.env, PATH: '/usr/bin:/bin' } }, (error, page, errors) => {
        console.log(errors);
        process.exit(page.includes('42') ? 0 : 1);
      });
    });`;
  const s = await confinedShop(context, {
    files: { 'page.cjs': script },
    repo: { commands: { test: 'node page.cjs' } },
  });
  expect(await rehearsal(s)).toMatchObject({ status: 'ok' });
});
