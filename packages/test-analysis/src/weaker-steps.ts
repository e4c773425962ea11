import { posix } from 'node:path';
import { groupBy } from '@tldrx/utils';
import { Pairing } from './pairing.js';
import { isTestPath } from './paths.js';
import type { Step } from './steps.js';
import { hasWeakerArguments } from './weaker-arguments.js';

const GIVES_REPORT = /^(?:node --test|vitest|jest|mocha|pytest|go test|cargo test|mvnw?|gradlew?)$/;
const textOf = ({ words, isIgnored }: Step): string => `${isIgnored} ${words.join(' ')}`;
const identity = ({ tool, kind, args }: Step): string[] =>
  kind === 'task' ? args.filter((word) => !/^-|^run(?:-script)?$/.test(word)).slice(0, 1) : tool ? [tool] : [];

/** Whether a script's name says that it checks something itself. */
export const isCheckScript = (path: string): boolean =>
  /check|lint|verify|validate|e2e|smoke/i.test(posix.basename(path));

/** What a report leaves unsaid: everything but the test runner, and the tasks and scripts that lead to it. */
function isUnseen({ tool = '', kind }: Step, isReported: boolean): boolean {
  if (kind === 'script')
    return isCheckScript(tool) || (!isReported && !/build|clean|copy|gen/i.test(posix.basename(tool)));
  return kind !== undefined && (!isReported || (kind !== 'task' && !GIVES_REPORT.test(tool)));
}

function spoils({ words }: Step, isReported: boolean): boolean {
  if (/^(?:exit(?: 0)?|set \+\w*e\w*)$/.test(words.join(' '))) return true;
  return !isReported && /^(?:rm|rimraf|mv|sed)$/.test(words[0] ?? '') && words.some(isTestPath);
}

/**
 * The steps, old or new, by which a check came to hide a failure or to check less. `elsewhere` has the steps that the
 * other checks run now, since a step may move to one of them.
 */
export function weakerSteps(before: Step[], after: Step[], elsewhere: Step[], isReported: boolean): Step[] {
  const same = new Pairing(before, after).by((step) => [textOf(step)]);
  const isNew = (step: Step): boolean => same.added.has(step);
  const [was, is] = [groupBy(before, identity), groupBy(after, identity)];
  const moved = new Pairing(same.removed, elsewhere).by((step) => [textOf(step)]);
  const newKinds = new Set([...same.added].filter((step) => !was.has(identity(step)[0] ?? '')).map(({ kind }) => kind));
  const newTools = new Set(elsewhere.flatMap(identity));
  const stopsAtFailure = ({ words }: Step): boolean =>
    words[0] === 'set' && words.some((word) => /^-\w*e|^errexit$/.test(word));
  const stopping = new Set(after.filter(stopsAtFailure).map(({ origin }) => origin));
  const origins = new Set(after.map(({ origin }) => origin));

  const lost = [...moved.removed].filter((step) => {
    if (stopsAtFailure(step)) return origins.has(step.origin) && !stopping.has(step.origin);
    const [name = ''] = identity(step);
    if (step.isIgnored || step.kind === 'task' || step.kind === 'coverage' || !isUnseen(step, isReported)) return false;
    // A tool may give way to another of its kind.
    if (!is.has(name)) return !newTools.has(name) && !newKinds.has(step.kind === 'script' ? 'tests' : step.kind);
    return (is.get(name)?.length ?? 0) < (was.get(name)?.length ?? 0) && !is.get(name)?.some(isNew);
  });
  const weakened = [...is].flatMap(([name, steps]) => {
    const [old, next] = [(was.get(name) ?? []).filter((step) => same.removed.has(step)), steps.filter(isNew)];
    const [first] = next;
    if (!first || old.length === 0) return [];
    const ignored = (list: Step[]): number => list.filter(({ isIgnored }) => isIgnored).length;
    const argsOf = (list: Step[]): string[] => list.flatMap(({ args }) => args).filter((word) => word !== name);
    const isWeaker = hasWeakerArguments(argsOf(old), argsOf(next), isUnseen(first, isReported));
    return isWeaker || ignored(next) > ignored(old) ? [first] : [];
  });
  return [...lost, ...weakened, ...[...same.added].filter((step) => spoils(step, isReported))];
}
