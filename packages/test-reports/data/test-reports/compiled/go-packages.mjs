import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ENV } from './env.mjs';
import { fromRoot } from './report.mjs';

const FORMAT = '{{.ImportPath}}\t{{.Dir}}{{range .TestGoFiles}}\t{{.}}{{end}}{{range .XTestGoFiles}}\t{{.}}{{end}}';

/** The packages that a command names, by import path. Empty if Go cannot tell. */
export function listPackages(command) {
  const options = { env: ENV, encoding: 'utf8', maxBuffer: 2 ** 28 };
  const { status, stdout } = spawnSync('go', command.listArgs('-e', '-find', '-f', FORMAT), options);
  const rows = status === 0 ? stdout.split('\n').map((line) => line.split('\t')) : [];
  return new Map(
    rows.filter(([, dir]) => dir).map(([name, dir, ...files]) => [name, { dir, folder: fromRoot(dir), files }]),
  );
}

/** The import paths of the packages that have these files. A fixture belongs to the nearest package above it. */
export function packagesOf(files, packages) {
  const byFolder = new Map([...packages].map(([name, { folder }]) => [folder, name]));
  const found = files.map((file) => {
    const isFixture = !file.endsWith('.go') || /(?:^|\/)testdata\//.test(file);
    let folder = dirname(file);
    while (isFixture && !byFolder.has(folder) && folder !== dirname(folder)) folder = dirname(folder);
    return byFolder.get(folder);
  });
  return [...new Set(found)].filter(Boolean);
}

/** The file that declares each test function of a package. */
export function declaringFiles({ dir, folder, files }) {
  const declared = new Map();
  for (const file of files) {
    try {
      const source = readFileSync(join(dir, file), 'utf8');
      for (const [, name] of source.matchAll(/^func\s+((?:Test|Example|Fuzz)[\p{L}\p{N}_]*)/gmu)) {
        declared.set(name, join(folder, file));
      }
    } catch {
      // An overlay's file is not on disk.
    }
  }
  return declared;
}
