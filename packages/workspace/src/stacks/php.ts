import { fieldsOf } from '../fields.js';
import type { Tree } from '../survey/tree.js';
import type { Project, Stack } from './stack.js';

function describe(tree: Tree, folder: string): Project {
  const manifest = tree.data(`${folder}composer.json`);
  const packages = Object.keys({ ...fieldsOf(manifest.require), ...fieldsOf(manifest['require-dev']) });
  const script = (...names: string[]): string | null => {
    const name = names.find((candidate) => candidate in fieldsOf(manifest.scripts));
    return name ? `composer run-script ${name}` : null;
  };
  const hasConfig = (name: string): boolean =>
    tree.paths.some((path) => path.startsWith(folder + name) || path.startsWith(`${folder}.${name}`));
  const tool = (name: RegExp, config: string, line: string): string | null =>
    packages.some((other) => name.test(other)) && hasConfig(config) ? `vendor/bin/${line}` : null;
  const formatter = (fixer: string, pint: string): string | null =>
    tool(/\/php-cs-fixer/, 'php-cs-fixer', `php-cs-fixer fix${fixer}`) ?? tool(/^laravel\/pint$/, '', `pint${pint}`);
  return {
    language: 'php',
    packageManager: 'composer',
    commands: {
      install: 'composer install --no-interaction',
      test:
        script('test', 'tests', 'phpunit') ??
        tool(/^pestphp\/pest$/, 'phpunit.', 'pest') ??
        tool(/^phpunit\/phpunit$/, 'phpunit.', 'phpunit'),
      lint: script('lint', 'phpcs', 'cs-check') ?? tool(/php_codesniffer|coding-standard/, 'phpcs.', 'phpcs'),
      typecheck:
        script('phpstan', 'analyse', 'analyze', 'psalm') ??
        tool(/phpstan|larastan/, 'phpstan.', 'phpstan analyse') ??
        tool(/^vimeo\/psalm$/, 'psalm.', 'psalm'),
      'format-check': formatter(' --dry-run', ' --test'),
      format: script('format', 'cs-fix', 'cs:fix') ?? formatter('', ''),
      run: tree.has(`${folder}artisan`) ? 'php artisan serve' : null,
    },
    runsInFolder: true,
  };
}

export const php: Stack = {
  name: 'php',
  reads: /composer\.json/,
  manifest: /^composer\.json$/,
  describe,
  dependencies: () => [],
};
