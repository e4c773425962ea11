import { nameOf } from './kinds.js';
import { isCiFile, type Tree } from './tree.js';

const MAX_SCRIPTS = 100;
const SCRIPT =
  /\.(?:sh|bash|mk)$|(?:^|\/)Makefile\.\w+$|(?:^|\/)(?:scripts?|bin|ci|hack|tools|dev)\/[\w-]+$|^(?!gradlew|mvnw)[a-z][\w-]*$|(?:^|\/)\.?gitlab[^.]*\.ya?ml$/;
const CALLER =
  /(?:^|\/)(?:(?:package|composer)\.json|[\w.]*[Mm]akefile|\.?[Jj]ustfile|Taskfile\.ya?ml|action\.ya?ml|tox\.ini)$/;

/** The scripts, not yet read, that CI, a task runner or another such script names. */
export function namedScripts(tree: Tree, tried: Set<string>): string[] {
  const callers = tree.loaded.filter((path) => isCiFile(path) || CALLER.test(path) || SCRIPT.test(path));
  const names = new Set(callers.flatMap((path) => tree.text(path).match(/[\w.-]+/g) ?? []));
  return tree.paths
    .filter((path) => names.has(nameOf(path)) && SCRIPT.test(path) && !tried.has(path))
    .slice(0, MAX_SCRIPTS);
}
