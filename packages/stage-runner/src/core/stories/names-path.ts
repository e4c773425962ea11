import { posix } from 'node:path';

/**
 * Whether a file's text names a place outside its repo by this path from the repo's top, such as `../rates`. The same
 * words in an import may mean one of the repo's own files, which `tracked` tells.
 */
export function namesOutsidePath(file: string, text: string, path: string, tracked: readonly string[]): boolean {
  const pattern = new RegExp(String.raw`(?:\.\./)*${path.replaceAll(/\W/g, String.raw`\$&`)}(?![\w.-])`, 'g');
  return [...new Set(text.match(pattern))].some((written) => {
    const own = posix.join(posix.dirname(file), written);
    return !tracked.some((one) => one === own || one.startsWith(`${own}/`) || one.startsWith(`${own}.`));
  });
}
