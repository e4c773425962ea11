// Compiling the bundle takes longer than most commands do, and Node 20 keeps no compiled code. So this does.
import { closeSync, mkdirSync, openSync, readFileSync, readSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';
import { localFolders, quietly } from '@tldrx/utils';
import type * as Cli from './main.js';

const argv = process.argv.slice(2);
// V8 saves only the functions that have run. Those of `run status` are the core of every command, and an engine runs
// several times as many.
const TEACHER = /^(next|run auto)\b/.test(argv.join(' ')) ? 'run:auto' : 'run:status';

const modules = new Map<string, { exports: unknown }>();
const saves: (() => void)[] = [];

/** Read straight into its wrapper, since joining strings would hold the bundle twice more. */
function wrappedSource(file: string): string {
  const [start, end] = ['(function(module,exports,require,__filename){', '\n})'];
  const { size } = statSync(file);
  const bytes = Buffer.allocUnsafeSlow(start.length + size + end.length);
  bytes.write(start);
  const descriptor = openSync(file, 'r');
  readSync(descriptor, bytes, start.length, size, 0);
  closeSync(descriptor);
  bytes.write(end, start.length + size);
  return bytes.toString();
}

function compile(file: string): Script {
  const kept = (): string =>
    join(localFolders(process.env).cache, 'compiled', `${TEACHER.replace(':', '-')}.${basename(file)}.v8`);
  // V8 checks its own version and flags, but of the source only the length.
  const stamp = Buffer.from(`${process.version} ${process.arch} ${file} ${statSync(file).ctimeMs}\n`);
  // The cache changes nothing but speed, so any trouble with it is passed over.
  const saved = quietly(() => readFileSync(kept()));
  const cachedData = saved?.subarray(0, stamp.length).equals(stamp) ? saved.subarray(stamp.length) : undefined;
  const script = new Script(wrappedSource(file), { filename: file, cachedData });
  if (!cachedData || script.cachedDataRejected) {
    saves.push(() => {
      mkdirSync(dirname(kept()), { recursive: true, mode: 0o700 });
      writeFileSync(`${kept()}.${process.pid}`, Buffer.concat([stamp, script.createCachedData()]), { flush: true });
      renameSync(`${kept()}.${process.pid}`, kept());
    });
  }
  return script;
}

/** `require`, for the files of the bundle. */
function load(file: string): unknown {
  const known = modules.get(file);
  if (known) return known.exports;
  const module = { exports: {} };
  modules.set(file, module);
  const ordinary = createRequire(file);
  const require = (path: string): unknown =>
    path.startsWith('../shared/') ? load(join(file, '..', path)) : path === file ? load(file) : ordinary(path);
  compile(file).runInThisContext()(module, module.exports, Object.assign(require, ordinary), file);
  return module.exports;
}

const { main } = load(fileURLToPath(new URL('main.cjs', import.meta.url))) as typeof Cli;
void main(argv).then((command) => command === TEACHER && saves.forEach(quietly));
