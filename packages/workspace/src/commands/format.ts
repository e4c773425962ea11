import type { Tree } from '../survey/tree.js';
import { type Analysis, analyse, isFormatter } from './analyse.js';
import { formatterCall } from './formatters.js';
import type { Declared } from './from-manifests.js';
import { alone } from './harmless-parts.js';
import { PINNED } from './runners/pre-commit.js';
import type { Step } from './select.js';
import { UNKNOWN } from './shell.js';

function writingForms(tree: Tree, check: Analysis, prefix?: string[]): Analysis[] {
  if (check.parts.length > 0) return check.parts.flatMap((part) => writingForms(tree, part, check.prefix ?? prefix));
  const call = formatterCall({ ...check, call: alone(check, prefix) }, 'write');
  return call && ![call.folder, ...call.argv].join().includes(UNKNOWN)
    ? [analyse(tree, { ...call, env: check.call.env[PINNED] ? call.env : {} })]
    : [];
}

/** The steps of `format`: the repo's own script or target, or else the writing form of each formatter that it checks with. */
export function formatSteps(tree: Tree, declared: Declared[], checks: Step[]): Step[] {
  const own = declared.flatMap(({ steps }) => steps);
  // A writing form runs where its checking form does.
  const derived = checks.flatMap((check) => writingForms(tree, check).map((form) => ({ ...check, ...form })));
  const scripts = own.filter(({ name }) => name !== '');
  const toolOf = ({ line }: Analysis): string => line.replace(/^black\b/, 'ruff').split(' ')[0] ?? '';
  const steps = [...scripts];
  for (const step of [...derived.filter(isFormatter), ...own]) {
    const isDone = steps.some((other) =>
      other.name
        ? !other.stack || other.stack === step.stack
        : toolOf(other) === toolOf(step) && other.folder === step.folder,
    );
    if (!isDone && !steps.includes(step)) steps.push(step);
  }
  return steps;
}
