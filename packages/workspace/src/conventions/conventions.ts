import { testFolderOf, testNameShape } from '@tldrx/test-analysis/internal';
import { pluralize } from '@tldrx/utils';
import type { PastCommit } from '../survey/history.js';
import type { Survey } from '../survey/survey.js';
import { bullets, code, tally } from '../words.js';
import { guideParagraphs } from './guides.js';
import { styleLines } from './style-configs.js';

const RECENT_COMMITS = 200;
const FEWEST_COMMITS = 3;
const HABIT_SHARE = 0.6;
const SUBJECT_STYLES: [pattern: RegExp, habit: string][] = [
  [
    /^(?:feat|fix|chore|docs|refactor|test|build|ci|perf|style|revert)(?:\([^)]*\))?!?: /,
    'follow Conventional Commits',
  ],
  [/^\[?[A-Z][A-Z0-9]+-\d+/, 'start with a ticket'],
  [/^[\w./()-]+: |^\[[^\]]+\] /, 'start with the area that they change'],
  [/^\p{Lu}/u, 'start with a capital, without a prefix'],
  [/^\p{Ll}/u, 'start in lower case'],
];

function commitLines(history: PastCommit[]): string[] {
  const subjects = history.slice(0, RECENT_COMMITS).map(({ subject }) => subject);
  if (subjects.length < FEWEST_COMMITS) return [];
  for (const [pattern, habit] of SUBJECT_STYLES) {
    const matching = subjects.filter((subject) => pattern.test(subject));
    if (matching.length < subjects.length * HABIT_SHARE) continue;
    const examples = matching.slice(0, 3).map(code).join(', ');
    return [`${matching.length} of the last ${subjects.length} subjects ${habit}: ${examples}`];
  }
  return [`The last ${subjects.length} subjects share no one style`];
}

function testLines(tests: string[]): string[] {
  if (tests.length === 0) return [];
  const shapes = tally(tests.flatMap((path) => testNameShape(path) ?? [])).slice(0, 3);
  const apart = tests.filter(testFolderOf).length;
  const places = [
    ...(apart > 0 ? [`${pluralize(apart, 'file')} in folders for tests`] : []),
    ...(apart < tests.length ? [`${pluralize(tests.length - apart, 'file')} beside the code`] : []),
  ];
  return [
    ...shapes.map(([shape, files]) => `Named ${code(shape)}: ${pluralize(files, 'file')}`),
    places.join(', and '),
  ];
}

/** How a repo is written, by its own evidence. A section without any is left out. */
export function conventionsPage({ tree, history }: Survey): string {
  const sections = Object.entries({
    'Formatting and linting': bullets(styleLines(tree)),
    Tests: bullets(testLines(tree.tests)),
    Commits: bullets(commitLines(history)),
    'Written rules': guideParagraphs(tree).join('\n\n'),
  }).flatMap(([title, text]) => (text ? [`## ${title}\n\n${text}`] : []));
  return `# Conventions\n\n${sections.join('\n\n') || 'The repo shows none yet.'}`;
}
