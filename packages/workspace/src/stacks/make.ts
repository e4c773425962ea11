import { unique } from '../fields.js';
import type { Tree } from '../survey/tree.js';
import type { Commands } from './stack.js';

/** In the order in which make looks for them. */
export const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];

export function makeTargets(tree: Tree): string[] {
  const text = tree.text(MAKEFILES.find((file) => tree.has(file)) ?? '').replace(/^define\b[\s\S]*?^endef\b/gm, '');
  const rules = text.matchAll(/^(\w[\w ./-]*):(?!:*=)/gm);
  return unique([...rules].flatMap(([, targets = '']) => targets.split(' ').filter((name) => /^[\w-]+$/.test(name))));
}

/**
 * `named` are targets that say what they do. `usual` are names that mean other things in other projects, so they serve
 * only where nothing else does. `make install` is in neither: it customarily installs the product on the machine.
 */
export function makeCommands(tree: Tree): { named: Commands; usual: Commands } {
  const targets = makeTargets(tree);
  const make = (...names: string[]): string | null => {
    const target = names.find((name) => targets.includes(name));
    return target ? `make ${target}` : null;
  };
  return {
    named: {
      build: make('build'),
      test: make('test', 'tests'),
      lint: make('lint'),
      typecheck: make('typecheck', 'type-check', 'mypy'),
      'format-check': make('format-check', 'fmt-check', 'check-format', 'check-fmt', 'fmtcheck'),
      format: make('format', 'fmt'),
      run: make('dev', 'run'),
    },
    usual: { install: make('deps', 'install-deps'), build: make('all'), test: make('check') },
  };
}
