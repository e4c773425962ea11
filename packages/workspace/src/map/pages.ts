import { describeCommand } from '@tldrx/run-command';
import { testFolderOf, testNameShape } from '@tldrx/test-analysis/internal';
import { pluralize } from '@tldrx/utils';
import { detect } from '../stacks/detect.js';
import { makeTargets } from '../stacks/make.js';
import { scriptsOf } from '../stacks/node.js';
import { folderOf } from '../survey/kinds.js';
import type { Survey } from '../survey/survey.js';
import { isCiFile, type Tree } from '../survey/tree.js';
import { atMost, bullets, code, tally } from '../words.js';
import { entryPointsPage } from './entry-points.js';
import { layoutPage } from './layout.js';

const MAX_ITEMS = 15;
const MAX_NAMES = 30;
// A reformat or an import says nothing of where the work is.
const SWEEPING_COMMIT_FILES = 100;
const CHANGES_BY_ITSELF =
  /(?:^|\/)(?:[^/]*[.-]lock(?:b|\.json|\.yaml)?|go\.sum|(?:CHANGELOG|CHANGES|HISTORY)(?:\.(?:md|rst|txt))?)$/;

function commandsPage(tree: Tree): string {
  const commands = Object.entries(detect(tree).commands).flatMap(([name, command]) =>
    command ? [`${name}: ${code(describeCommand(command))}`] : [],
  );
  const lists: [string, string[]][] = [
    ['Scripts in `package.json`', scriptsOf(tree, 'package.json').map(([name]) => name)],
    ['Make targets', makeTargets(tree)],
    ['CI and hooks', tree.loaded.filter(isCiFile)],
  ];
  return [
    commands.length > 0
      ? `As the repo declares them. What tldrx runs is set in \`.tldrx/workspace.yml\`.\n\n${bullets(commands)}`
      : 'The repo declares no command to install, build or check it.',
    ...lists.flatMap(([title, names]) =>
      names.length > 0 ? [`${title}: ${atMost(names.map(code), MAX_NAMES).join(', ')}.`] : [],
    ),
  ].join('\n\n');
}

function testsPage({ tests, languages }: Tree): string {
  const homeOf = (path: string): string => testFolderOf(path) ?? folderOf(path);
  const homes = tally(tests.map(homeOf));
  const lines = homes.slice(0, MAX_ITEMS).map(([home, files]) => {
    const own = tests.filter((path) => path.startsWith(home) && homeOf(path) === home);
    return `${code(home || './')} ${pluralize(files, 'file')}, such as ${code(own.find(testNameShape) ?? own[0] ?? '')}`;
  });
  const more = homes.length > lines.length ? [`and ${pluralize(homes.length - lines.length, 'more folder')}`] : [];
  const inline = languages.some(([language]) => language === 'rust');
  return [
    bullets([...lines, ...more]) || 'No tracked file is named or placed like a test.',
    ...(inline ? ['Rust also keeps unit tests inside its source files; those are not counted.'] : []),
  ].join('\n\n');
}

function hotSpotsPage({ tree, history }: Survey): string {
  const changes = history.flatMap(({ paths }) => (paths.length > SWEEPING_COMMIT_FILES ? [] : paths));
  const lines = tally(changes)
    .filter(([path, times]) => times > 1 && tree.has(path) && !CHANGES_BY_ITSELF.test(path))
    .slice(0, MAX_ITEMS)
    .map(([path, times]) => `${code(path)} ${times} commits`);
  const span = `the last ${pluralize(history.length, 'commit')}`;
  return lines.length > 0 ? `Changed most often in ${span}:\n\n${bullets(lines)}` : `No file stands out in ${span}.`;
}

/** The pages of a repo's map, by their file names. */
export function mapPages(survey: Survey): Record<string, string> {
  const { tree } = survey;
  return {
    'layout.md': `# Layout\n\n${layoutPage(tree)}`,
    'entry-points.md': `# Entry points\n\n${entryPointsPage(tree)}`,
    'commands.md': `# Commands\n\n${commandsPage(tree)}`,
    'tests.md': `# Where the tests are\n\n${testsPage(tree)}`,
    'hot-spots.md': `# Hot spots\n\n${hotSpotsPage(survey)}`,
  };
}
