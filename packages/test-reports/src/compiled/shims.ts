import { cpSync, existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { DATA_FOLDER } from '../data-folder.js';
import type { CaptureOptions } from '../types.js';

/** Other runners set these for their tests. */
const INSIDE_A_TEST = ['NODE_TEST_CONTEXT', 'VITEST', 'JEST_WORKER_ID', 'PYTEST_CURRENT_TEST'];

const quote = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

/** No folder with the delimiter in its name can be on PATH. */
export function installedTools({ env, cwd, folder }: CaptureOptions): string[] {
  const path = folder.includes(delimiter) ? [] : (env.PATH?.split(delimiter) ?? []);
  return ['go', 'cargo'].filter((tool) => path.some((entry) => existsSync(resolve(cwd, entry, tool))));
}

/** What NODE_OPTIONS loads is not meant for these scripts. They give it back to what they start. */
const startScript = (path: string): string =>
  `export TLDRX_SHIM_NODE_OPTIONS="\${NODE_OPTIONS-}"
unset NODE_OPTIONS
exec ${quote(process.execPath)} ${quote(path)} "$@"`;

/** It leaves PATH as the command had it, and starts Node only for what may be a run of tests. */
function shim(tool: string, bin: string, script: string, markers: string[]): string {
  return `#!/bin/sh
tldrx_rest="$PATH:" tldrx_path=
while [ -n "$tldrx_rest" ]; do
  [ "\${tldrx_rest%%:*}" = ${quote(bin)} ] || tldrx_path="$tldrx_path\${tldrx_rest%%:*}:"
  tldrx_rest="\${tldrx_rest#*:}"
done
PATH="\${tldrx_path%:}"
[ -z "${markers.map((name) => `\${${name}-}`).join('')}" ] || exec ${tool} "$@"
case " $* " in *" test "* | *" t "*) ;; *) exec ${tool} "$@" ;; esac
${startScript(script)}
`;
}

/** Writes all that the command will load into its folder, and gives the folder to put first on PATH. */
export function writeShims(tools: string[], runs: string, { folder, root, only, env }: CaptureOptions): string {
  const [bin, lib] = [join(folder, 'bin'), join(folder, 'lib')];
  const writeProgram = (path: string, text: string): void => writeFileSync(path, text, { mode: 0o755 });
  mkdirSync(bin);
  cpSync(join(DATA_FOLDER, 'test-reports/compiled'), lib, { recursive: true });
  const captureFolders = [dirname(folder), realpathSync(dirname(folder))];
  writeFileSync(join(lib, 'settings.json'), JSON.stringify({ root: realpathSync(root), runs, only, captureFolders }));
  const markers = INSIDE_A_TEST.filter((name) => !env[name]);
  for (const tool of tools) writeProgram(join(bin, tool), shim(tool, bin, join(lib, `${tool}.mjs`), markers));
  for (const name of ['cargo-runner', 'cargo-rustdoc']) {
    writeProgram(join(lib, name), `#!/bin/sh\n${startScript(join(lib, `${name}.mjs`))}\n`);
  }
  return bin;
}
