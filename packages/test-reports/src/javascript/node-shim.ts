import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// It leaves the PATH before it hands over, so that a version manager's own `node` cannot come back to it.
const script = (flag: string): string => `#!/bin/sh
tldrx_flag='${flag.replaceAll("'", "'\\''")}'
case $NODE_OPTIONS in
  *"$tldrx_flag"*) ;;
  *) export NODE_OPTIONS="$tldrx_flag\${NODE_OPTIONS:+ $NODE_OPTIONS}" ;;
esac
tldrx_path=:$PATH:
for tldrx_entry in ":\${0%/*}:" ":\${0%/*}/:"; do
  while [ "\${tldrx_path#*"$tldrx_entry"}" != "$tldrx_path" ]; do
    tldrx_path=\${tldrx_path%%"$tldrx_entry"*}:\${tldrx_path#*"$tldrx_entry"}
  done
done
tldrx_path=\${tldrx_path#:}
PATH=\${tldrx_path%:}
exec node "$@"
`;

/**
 * Writes a `node` that puts the flag back into NODE_OPTIONS, for a script that overwrites it. Returns its folder, or
 * nothing if the command has no Node, which it must then not seem to have.
 */
export function writeNodeShim(folder: string, flag: string, path = ''): string | undefined {
  const hasNode = path.split(':').some((entry) => entry && existsSync(join(entry, 'node')));
  if (!hasNode || folder.includes(':')) return undefined;
  mkdirSync(folder);
  writeFileSync(join(folder, 'node'), script(flag), { mode: 0o755 });
  return folder;
}
