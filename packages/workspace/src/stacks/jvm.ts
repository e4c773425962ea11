import { listOf, stringsOf, valueAt } from '../fields.js';
import { languagesIn, nameOf } from '../survey/kinds.js';
import type { Tree } from '../survey/tree.js';
import { line, type Project, pointAt, type Stack } from './stack.js';

type Build = Omit<Project, 'language'>;

const GRADLE_FILES = ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'];
const MAVEN_LINTERS = [
  ['spotless-maven-plugin', 'spotless:check'],
  ['maven-checkstyle-plugin', 'checkstyle:check'],
  ['maven-pmd-plugin', 'pmd:check'],
] as const;
const GRADLE_LINTERS = [
  [/\bspotless\b/, 'spotlessCheck'],
  [/org\.jlleitschuh\.gradle\.ktlint/, 'ktlintCheck'],
  [/\bdetekt\b/, 'detekt'],
  [/\bcheckstyle\b/, 'checkstyleMain'],
] as const;

const gradleCode = (text: string): string => text.replace(/^[ \t]*\/\*[\s\S]*?\*\/|(?<!:)\/\/.*/gm, '');
const wrapperOr = (tree: Tree, wrapper: string, program: string): string =>
  tree.has(wrapper) ? `./${wrapper}` : program;

function maven(tree: Tree, folder: string): Build {
  const program = [wrapperOr(tree, `${folder}mvnw`, 'mvn'), '-B', ...pointAt('-f', folder, 'pom.xml')];
  const plugins = listOf(valueAt(tree.data(`${folder}pom.xml`), 'project', 'build', 'plugins', 'plugin')).map(
    (plugin) => valueAt(plugin, 'artifactId'),
  );
  const lint = MAVEN_LINTERS.find(([plugin]) => plugins.includes(plugin))?.[1];
  return {
    packageManager: 'maven',
    commands: {
      build: line(program, 'package', '-DskipTests'),
      test: line(program, 'test'),
      lint: lint && line(program, lint),
      run: plugins.includes('spring-boot-maven-plugin') ? line(program, 'spring-boot:run') : null,
    },
  };
}

function gradle(tree: Tree, folder: string): Build {
  const program = [wrapperOr(tree, `${folder}gradlew`, 'gradle'), ...pointAt('-p', folder)];
  const script = GRADLE_FILES.map((file) => gradleCode(tree.text(folder + file))).join('\n');
  const lint = GRADLE_LINTERS.find(([pattern]) => pattern.test(script))?.[1];
  const isBoot = /org\.springframework\.boot['"](?!.*apply\W+false)/.test(script);
  return {
    packageManager: 'gradle',
    commands: {
      build: line(program, 'assemble'),
      test: line(program, 'test'),
      lint: lint && line(program, lint),
      run: isBoot ? line(program, 'bootRun') : null,
    },
  };
}

function describe(tree: Tree, folder: string): Project {
  const usesMaven = tree.has(`${folder}pom.xml`) && (tree.has(`${folder}mvnw`) || !tree.has(`${folder}gradlew`));
  const [language = 'java'] = languagesIn(tree.paths.filter((path) => path.startsWith(folder)))
    .map(([name]) => name)
    .filter((name) => ['java', 'kotlin', 'scala'].includes(name));
  return { language, ...(usesMaven ? maven : gradle)(tree, folder) };
}

/** The group of each dependency and plugin. */
function dependencies(tree: Tree, path: string): string[] {
  if (nameOf(path) !== 'pom.xml') {
    const code = gradleCode(tree.text(path)).replace(/^[ \t]*test\w+[ (].*/gm, '');
    return [...code.matchAll(/["']([a-z]+(?:\.[\w-]+)+)[:"']/g)].map(([, group]) => group ?? '');
  }
  const { project } = tree.data(path);
  return [valueAt(project, 'parent'), ...listOf(valueAt(project, 'dependencies', 'dependency'))]
    .filter((dependency) => valueAt(dependency, 'scope') !== 'test')
    .flatMap((dependency) => stringsOf(valueAt(dependency, 'groupId')));
}

export const jvm: Stack = {
  name: 'jvm',
  reads: /pom\.xml|(?:build|settings)\.gradle(?:\.kts)?|libs\.versions\.toml/,
  manifest: /^(?:pom\.xml|(?:build|settings)\.gradle(?:\.kts)?)$/,
  describe,
  dependencies,
  // A library in C or JavaScript may ship a Gradle file for those who use it on Android.
  isStray: (tree, folder) =>
    tree.languages.length > 0 &&
    !tree.paths.some((path) => path.startsWith(folder) && /\.(?:java|kt|scala|groovy|clj)$/.test(path)),
};
