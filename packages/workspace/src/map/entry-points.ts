import { testFolderOf } from '@tldrx/test-analysis/internal';
import { compareText } from '@tldrx/utils';
import { filesOf, STACKS } from '../stacks/detect.js';
import type { EntryPoint } from '../stacks/stack.js';
import { depthOf, isAside } from '../survey/kinds.js';
import type { Tree } from '../survey/tree.js';
import { atMost, bullets, code } from '../words.js';

const MAX_ENTRY_POINTS = 20;
const BY_CUSTOM = new RegExp(
  [
    String.raw`(?:^|/)(?:main\.(?:go|c|cpp|py)|(?:__main__|manage|wsgi|asgi)\.py|Program\.[cf]s|Dockerfile)$`,
    String.raw`(?:^|/)src/(?:main|lib|bin/[^/]+)\.rs$`,
    String.raw`/(?:[A-Z]\w*Application|Application|Main)\.(?:java|kt)$`,
    String.raw`^(?:[^/]+/){0,2}src/(?:index|main|server)\.[cm]?[jt]sx?$`,
    String.raw`^(?:src/)?(?:(?:index|main|server|app|cli)\.(?:[cm]?[jt]s|py)|app/layout\.[jt]sx|pages/_app\.[jt]sx)$`,
    String.raw`^cmd/([^/]+)/\1\.go$`,
  ].join('|'),
);

export function entryPointsPage(tree: Tree): string {
  const declared = STACKS.flatMap((stack) =>
    filesOf(tree, stack).flatMap((path) => stack.entryPoints?.(tree, path) ?? []),
  );
  const customary = tree.paths
    .filter((path) => BY_CUSTOM.test(path) && !isAside(path) && !testFolderOf(path))
    .filter((path) => !declared.some((entry) => entry.path === path))
    .sort((a, b) => depthOf(a) - depthOf(b) || compareText(a, b));
  const describe = ({ path, what }: EntryPoint): string =>
    `${code(path)}: ${code(what).slice(1, -1)}${tree.has(path) ? '' : ' (not a tracked file)'}`;
  const lines = [...declared.map(describe), ...customary.map((path) => `${code(path)}, by its name`)];
  return bullets(atMost(lines, MAX_ENTRY_POINTS)) || 'No manifest names one, and no file has a customary name.';
}
