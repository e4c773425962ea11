import type { Tree } from '../survey/tree.js';
import { type Analysis, analyse, leavesOf } from './analyse.js';
import { alone } from './candidates.js';
import { formatterCall } from './formatters.js';
import type { Declared } from './from-manifests.js';
import { WRITES } from './hazards.js';
import { UNKNOWN } from './shell.js';

/** Whether the call rewrites files, and does nothing worse or slower on the way. */
export function isFormatter(step: Analysis): boolean {
  const isFit = ({ hazard, kind, line }: Analysis): boolean =>
    (hazard ?? WRITES) === WRITES && kind !== 'test' && !/^(?:git (?:add|diff)|lint-staged)/.test(line);
  return step.hazard === WRITES && !step.obstacle && leavesOf(step).every(isFit);
}

function writingForms(tree: Tree, check: Analysis, prefix?: string[]): Analysis[] {
  if (check.parts.length > 0) return check.parts.flatMap((part) => writingForms(tree, part, check.prefix ?? prefix));
  const call = formatterCall({ ...check, call: alone(check, prefix) }, 'write');
  return call && ![call.folder, ...call.argv].join().includes(UNKNOWN) ? [analyse(tree, call)] : [];
}

/** The steps of `format`: the repo's own script or target, or else the writing form of each formatter that it checks with. */
export function formatSteps(tree: Tree, declared: Declared[], checks: Analysis[]): Analysis[] {
  const own = declared.flatMap(({ steps }) => steps).filter(isFormatter);
  const scripts = own.filter(({ name }) => name !== '');
  const toolOf = ({ line }: Analysis): string => line.split(' ')[0] ?? '';
  const steps = [...scripts];
  for (const step of [...checks.flatMap((check) => writingForms(tree, check)).filter(isFormatter), ...own]) {
    const isDone = steps.some((other) => (other.name ? !other.stack || other.stack === step.stack : toolOf(other) === toolOf(step) && other.folder === step.folder));
    if (!isDone && !steps.includes(step)) steps.push(step);
  }
  return steps;
}
