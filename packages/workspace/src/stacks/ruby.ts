import { folderOf } from '../survey/kinds.js';
import type { Tree } from '../survey/tree.js';
import type { Project, Stack } from './stack.js';

const gemsIn = (text: string): string[] =>
  [...text.matchAll(/^[ \t]*(?:gem|\w+\.add_\w*dependency)[ (]+["']([\w-]+)/gm)].map(([, name = '']) => name);

function describe(tree: Tree, folder: string): Project {
  const gems = tree.loaded.filter((path) => folderOf(path) === folder).flatMap((path) => gemsIn(tree.text(path)));
  const uses = (gem: string): boolean => gems.some((name) => name === gem || name.startsWith(`${gem}-`));
  const has = (tests: RegExp): boolean =>
    tree.paths.some((path) => path.startsWith(folder) && tests.test(path.slice(folder.length)));
  const isRails = tree.has(`${folder}bin/rails`) && tree.has(`${folder}config/application.rb`);
  const hasTask = /TestTask|task[ (]+:?["']?test\b/.test(tree.text(`${folder}Rakefile`));
  const minitest = isRails ? 'bin/rails test' : hasTask ? 'bundle exec rake test' : null;
  const linter = uses('standard')
    ? 'standardrb'
    : uses('rubocop') && tree.has(`${folder}.rubocop.yml`)
      ? 'rubocop'
      : null;
  return {
    language: 'ruby',
    packageManager: 'bundler',
    commands: {
      install: 'bundle install',
      test:
        has(/^spec\/.*_spec\.rb$/) && (uses('rspec') || !minitest)
          ? 'bundle exec rspec'
          : has(/^(?:test|spec)\/.*\.rb$/)
            ? minitest
            : null,
      lint: linter && `bundle exec ${linter}`,
      typecheck: tree.has(`${folder}sorbet/config`) ? 'bundle exec srb tc' : null,
      run: isRails ? 'bin/rails server' : null,
    },
    runsInFolder: true,
  };
}

export const ruby: Stack = {
  name: 'ruby',
  reads: /Gemfile|Rakefile|[^/]+\.gemspec/,
  manifest: /^Gemfile$/,
  describe,
  dependencies: () => [],
};
