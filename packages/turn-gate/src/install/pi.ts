import { refuseInsideTurn } from '@tldrx/utils';
import type { Env } from '../types.js';
import { apply, type Installed } from './changes.js';
import { OWN_MARK, ownFiles } from './own-file.js';

const FOLDER = '.pi/extensions/tldrx';

interface PiInstall {
  root: string;
  env: Env;
  /** The absolute path of a CommonJS file whose default export is the extension. */
  extension: string;
  uninstall?: boolean;
}

/** Adds the gate to pi in one project, or takes it out. The folder names a local path, so it ignores itself in git. */
export function installPi({ root, env, extension, uninstall }: PiInstall): Installed {
  refuseInsideTurn(env);
  const loader = [
    `// ${OWN_MARK}`,
    "import { createRequire } from 'node:module';",
    '',
    `const path = ${JSON.stringify(extension)};`,
    'export default createRequire(path)(path).default;',
    '',
  ].join('\n');
  const files = {
    [`${FOLDER}/.gitignore`]: uninstall ? null : `# ${OWN_MARK}\n*\n`,
    [`${FOLDER}/index.ts`]: uninstall ? null : loader,
  };
  const notes: string[] = [];
  return apply(root, ownFiles(root, files, notes), notes);
}
