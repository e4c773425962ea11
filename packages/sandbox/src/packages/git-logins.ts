import { dirname, join, resolve } from 'node:path';
import { onlyLogins, type Reader, readLines } from './read-settings.js';
import { type PackageSetup, textOf } from './setup.js';

const MOST_INCLUDES = 10;
const INCLUDE = /^(\s*path\s*=\s*)"?([^"\n]+?)"?[ \t]*$/gm;

/** It names no registry. A signing key is a name, and a credential helper a command, unless that has the password. */
export const readGitConfig: Reader = (text, keepsLogins) => {
  let hasLogin = false;
  const lines = text.split('\n').map((line) => {
    if (/^\s*signingkey\b/i.test(line)) return line;
    const isInHelper = /^\s*helper\b.*password=[^$]/i.test(line);
    const reading = readLines(line, keepsLogins);
    hasLogin ||= reading.hasLogin || isInHelper;
    return isInHelper && !keepsLogins ? '' : reading.copy;
  });
  return { addresses: [], logins: [], hasLogin, copy: lines.join('\n') };
};

/** The file that git is to read for this one: a copy if it, or a file that it includes, needs one. */
function configFor(setup: PackageSetup, file: string, depth = 0): string {
  let copy = setup.read(file, readGitConfig);
  let hasCopies = false;
  const text = (copy ?? textOf(file) ?? '').replace(/^\s*\[include[^[]*/gim, (section) =>
    section.replace(INCLUDE, (_, start: string, path: string) => {
      const included = resolve(
        dirname(file),
        path.replace(/^~(?=\/)/, () => setup.home),
      );
      const used = depth < MOST_INCLUDES ? configFor(setup, included, depth + 1) : included;
      hasCopies ||= used !== included;
      return `${start}${JSON.stringify(used)}`;
    }),
  );
  if (hasCopies) copy = text;
  return copy === undefined ? file : setup.write(join('copies', file), text);
}

/** Go, pip, Cargo and npm all fetch through git or read .netrc. */
export function setUpGitLogins(setup: PackageSetup): void {
  const { env, home, config } = setup;
  setup.standIn(setup.ownersPath('NETRC', '.netrc'), onlyLogins(), 'NETRC');
  setup.hide(join(home, '.netrc'));

  const usual = [join(config, 'git/config'), join(home, '.gitconfig')];
  if (env.GIT_CONFIG_GLOBAL) for (const file of usual) configFor(setup, file);
  const scopes = {
    GIT_CONFIG_GLOBAL: env.GIT_CONFIG_GLOBAL ? [env.GIT_CONFIG_GLOBAL] : usual,
    GIT_CONFIG_SYSTEM: [env.GIT_CONFIG_SYSTEM || '/etc/gitconfig'],
  };
  for (const [variable, files] of Object.entries(scopes)) {
    const used = files.map((file) => configFor(setup, file));
    if (used.every((file) => files.includes(file))) continue;
    const includes = used.map((file) => `[include]\n\tpath = ${JSON.stringify(file)}\n`);
    setup.variables[variable] = setup.write(`git/${variable}`, includes.join(''));
  }
}
