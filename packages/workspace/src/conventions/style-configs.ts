import { testFolderOf } from '@tldrx/test-analysis/internal';
import { type Fields, fieldsOf, stringsOf, valueAt } from '../fields.js';
import { iniSection } from '../ini.js';
import { depthOf, isAside, nameOf } from '../survey/kinds.js';
import type { Tree } from '../survey/tree.js';
import { atMost, code } from '../words.js';

type Settings = (tree: Tree, path: string) => Fields;

const MAX_SETTINGS = 8;
const MAX_TOOLS = 12;

const parsed: Settings = (tree, path) => (/\.(?:[cm]?[jt]s|json5)$/.test(path) ? {} : tree.data(path));
const ini =
  (section: string): Settings =>
  (tree, path) =>
    Object.fromEntries([...iniSection(tree.text(path), section)].map(([key, [value]]) => [key, value?.trim()]));
// These files allow comments, which JSON does not.
const keys =
  (...names: string[]): Settings =>
  (tree, path) =>
    Object.fromEntries(
      names.map((name) => [
        name,
        new RegExp(`"${name}"\\s*:\\s*"?(\\w+)`).exec(tree.text(path).replace(/^[ \t]*\/[/*].*/gm, ''))?.[1],
      ]),
    );

const CONFIGS: [tool: string, file: RegExp, settings?: Settings][] = [
  ['EditorConfig', /^\.editorconfig$/, ini('*')],
  ['Prettier', /^(?:\.prettierrc(?:\.\w+)?|prettier\.config\.\w+)$/, parsed],
  ['Biome', /^biome\.jsonc?$/, keys('indentStyle', 'indentWidth', 'lineWidth', 'quoteStyle', 'semicolons')],
  ['ESLint', /^(?:\.eslintrc(?:\.\w+)?|eslint\.config\.\w+)$/],
  ['Oxlint', /^\.oxlintrc\.json$/],
  ['Stylelint', /^(?:\.stylelintrc(?:\.\w+)?|stylelint\.config\.\w+)$/],
  ['TypeScript', /^tsconfig(?:\.base)?\.json$/, keys('strict', 'noUncheckedIndexedAccess', 'module')],
  ['Ruff', /^\.?ruff\.toml$/, parsed],
  ['Flake8', /^\.flake8$/, ini('flake8')],
  ['mypy', /^\.?mypy\.ini$/, ini('mypy')],
  ['Pylint', /^\.?pylintrc$/],
  ['golangci-lint', /^\.golangci\.\w+$/],
  ['rustfmt', /^\.?rustfmt\.toml$/, parsed],
  ['Clippy', /^\.?clippy\.toml$/, parsed],
  ['Checkstyle', /^checkstyle\.xml$/],
  ['detekt', /^detekt\.yml$/],
  ['StyleCop', /^stylecop\.json$/],
  ['clang-format', /^\.clang-format$/],
  ['commitlint', /^(?:\.commitlintrc(?:\.\w+)?|commitlint\.config\.\w+)$/],
  ['pre-commit', /^\.pre-commit-config\.yaml$/],
];
const ANY_CONFIG = new RegExp(CONFIGS.map(([, file]) => file.source).join('|'));
const IN_MANIFESTS: [tool: string, file: string, ...keys: string[]][] = [
  ['Prettier', 'package.json', 'prettier'],
  ['ESLint', 'package.json', 'eslintConfig'],
  ['XO', 'package.json', 'xo'],
  ['Ruff', 'pyproject.toml', 'tool', 'ruff'],
  ['Black', 'pyproject.toml', 'tool', 'black'],
  ['isort', 'pyproject.toml', 'tool', 'isort'],
  ['mypy', 'pyproject.toml', 'tool', 'mypy'],
  ['Clippy', 'Cargo.toml', 'lints', 'clippy'],
];

export function isStyleConfig(path: string): boolean {
  return ANY_CONFIG.test(nameOf(path)) && depthOf(path) <= 2 && !isAside(path) && !testFolderOf(path);
}

function describe(tool: string, path: string, settings: Fields): string {
  const shown = Object.entries(settings)
    .filter(([key, value]) => value !== '' && ['string', 'number', 'boolean'].includes(typeof value) && key[0] !== '$')
    .map(([key, value]) => code(`${key} = ${String(value)}`));
  return `${tool}, in ${code(path)}${shown.length > 0 ? `: ${atMost(shown, MAX_SETTINGS).join(', ')}` : ''}`;
}

/** A line for each formatter, linter or compiler that the repo configures, from its outermost file. */
export function styleLines(tree: Tree): string[] {
  const configs = tree.loaded.filter(isStyleConfig);
  const own = CONFIGS.flatMap(([tool, file, settings]) => {
    const path = configs.find((config) => file.test(nameOf(config)));
    return path ? [describe(tool, path, settings?.(tree, path) ?? {})] : [];
  });
  const embedded = IN_MANIFESTS.flatMap(([tool, file, ...keys]) => {
    const path = tree.loaded.find((manifest) => nameOf(manifest) === file && valueAt(tree.data(manifest), ...keys));
    if (!path) return [];
    const settings = valueAt(tree.data(path), ...keys);
    return [describe(tool, path, { preset: stringsOf(settings)[0], ...fieldsOf(settings) })];
  });
  const inSections = ['setup.cfg', 'tox.ini']
    .filter((path) => /^\[flake8\]/m.test(tree.text(path)))
    .map((path) => describe('Flake8', path, ini('flake8')(tree, path)));
  const plugins = ['pom.xml', 'build.gradle', 'build.gradle.kts'].flatMap((path) =>
    ['Spotless', 'Checkstyle', 'ktlint'].flatMap((tool) =>
      tree.text(path).includes(tool.toLowerCase()) ? [describe(tool, path, {})] : [],
    ),
  );
  return atMost([...own, ...embedded, ...inSections, ...plugins], MAX_TOOLS);
}
