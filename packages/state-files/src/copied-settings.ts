import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Setting } from '@tldrx/secrets';
import { quietly } from '@tldrx/utils';
import picomatch from 'picomatch';
import { settingsInFile } from './settings-in-file.js';

const MAX_BYTES = 1024 * 1024;
/** What is in these is not the owner's. */
const OF_TOOLS = /^(?:\.git|node_modules|vendor|site-packages|\.?venv|target|__pycache__|\.\w*cache)$/;
/** In a copied folder only these are read: the rest is code or data, where a `token` is anything. */
const SETTINGS_FILE =
  /(?:^|\/)(?:\.?[^./]+|[^/]*(?:\.env|secret|credential|settings|config)[^/]*)$|\.(?:json|ya?ml|toml|ini|properties|conf|cfg|cnf|xml|tfvars|vars|pem|key|p8|txt)$/i;

/** The files at or below a path, to a depth. Links are followed, as a copy follows them, but never in a circle. */
function filesAt(top: string, path: string, depth: number, seen = new Set<string>()): string[] {
  const place = join(top, path);
  const stats = quietly(() => statSync(place));
  if (!stats?.isDirectory()) return stats?.isFile() ? [path] : [];
  const real = realpathSync(place);
  if (depth === 0 || seen.has(real) || OF_TOOLS.test(posix.basename(path))) return [];
  seen.add(real);
  const names = quietly(() => readdirSync(place)) ?? [];
  return names.flatMap((name) => filesAt(top, posix.join(path, name), depth - 1, seen));
}

function filesOf(top: string, pattern: string): string[] {
  const path = posix.normalize(pattern).replace(/\/$/, '');
  const isLiteral = existsSync(join(top, path));
  const { base, glob } = isLiteral ? { base: path, glob: '**' } : picomatch.scan(path);
  const files = filesAt(top, base, glob.includes('**') ? Infinity : glob.split('/').length);
  const matching = isLiteral ? files : files.filter((file) => picomatch.isMatch(file, path, { dot: true }));
  return glob.endsWith('**') ? matching.filter((file) => file === path || SETTINGS_FILE.test(file)) : matching;
}

function read(top: string, path: string): Setting[] {
  const file = join(top, path);
  return statSync(file).size > MAX_BYTES ? [] : settingsInFile(path, readFileSync(file));
}

/** The settings in the files that `copy_to_worktree` names. A file that cannot be read cannot be copied either. */
export function copiedSettings(top: string, patterns: string[]): Setting[] {
  const files = new Set(patterns.flatMap((pattern) => filesOf(top, pattern)));
  return [...files].flatMap((path) => quietly(() => read(top, path)) ?? []);
}
