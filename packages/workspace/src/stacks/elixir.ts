import type { Tree } from '../survey/tree.js';
import type { Project, Stack } from './stack.js';

function describe(tree: Tree, folder: string): Project {
  const manifest = tree.text(`${folder}mix.exs`).replace(/^[ \t]*#.*/gm, '');
  const uses = (dependency: string): boolean => manifest.includes(`{:${dependency},`);
  const isFormatted = tree.has(`${folder}.formatter.exs`);
  return {
    language: 'elixir',
    packageManager: 'mix',
    commands: {
      install: 'mix deps.get',
      build: 'mix compile',
      test: tree.paths.some((path) => path.startsWith(folder) && path.endsWith('_test.exs')) ? 'mix test' : null,
      lint: uses('credo') ? 'mix credo' : null,
      typecheck: uses('dialyxir') ? 'mix dialyzer' : null,
      'format-check': isFormatted ? 'mix format --check-formatted' : null,
      format: isFormatted ? 'mix format' : null,
      run: uses('phoenix') && tree.has(`${folder}config/dev.exs`) ? 'mix phx.server' : null,
    },
    isWorkspace: manifest.includes('apps_path:'),
    runsInFolder: true,
  };
}

export const elixir: Stack = {
  name: 'elixir',
  reads: /mix\.exs/,
  manifest: /^mix\.exs$/,
  describe,
  dependencies: () => [],
};
