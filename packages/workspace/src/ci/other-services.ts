import { folderFrom, type Variables } from '../commands/shell.js';
import { type Fields, fieldsOf, listOf, stringsOf, valueAt } from '../fields.js';
import type { Tree } from '../survey/tree.js';
import { textOf } from './expressions.js';
import { type CiJob, isOtherWork, MAY_FAIL, NEEDS_SERVICES, NOT_A_CHECKING_JOB } from './job.js';

const MAX_NESTING = 4;
const MAX_PARENTS = 5;

const variablesOf = (table: unknown): Variables =>
  Object.fromEntries(Object.entries(fieldsOf(table)).map(([name, value]) => [name, textOf(value)]));
const linesOf = (...lists: unknown[]): string => stringsOf(lists.flat(MAX_NESTING)).join('\n');

function job(file: string, name: string, script: string, variables: Variables): CiJob {
  const leftOut = isOtherWork(name) ? NOT_A_CHECKING_JOB : undefined;
  return { file, name, steps: [{ script, folder: '', env: {}, variables }], leftOut };
}

export function gitlabJobs(tree: Tree): CiJob[] {
  const file = '.gitlab-ci.yml';
  const included = listOf(tree.data(file).include).flatMap((entry) => stringsOf(valueAt(entry, 'local') ?? entry));
  const all: Fields = Object.assign({}, ...[...included, file].map((path) => tree.data(path.replace(/^\//, ''))));
  const resolve = (name: string, depth: number): Fields => {
    const parents = depth < MAX_NESTING ? stringsOf(valueAt(all[name], 'extends')).slice(0, MAX_PARENTS) : [];
    return Object.assign({}, ...parents.map((parent) => resolve(parent, depth + 1)), fieldsOf(all[name]));
  };
  return Object.keys(all).flatMap((name) => {
    const own: Fields = { before_script: all.before_script, ...fieldsOf(all.default), ...resolve(name, 0) };
    const isForTags = stringsOf(own.only).join() === 'tags';
    if (name.startsWith('.') || !own.script || own.when === 'manual' || own.environment || isForTags) return [];
    const variables = { CI_PROJECT_DIR: '.', ...variablesOf(all.variables), ...variablesOf(own.variables) };
    const made = job(file, name, linesOf(own.before_script, own.script), variables);
    const leftOut = own.allow_failure === true ? MAY_FAIL : made.leftOut;
    return [{ ...made, leftOut, needs: own.services ? NEEDS_SERVICES : undefined }];
  });
}

export function circleJobs(tree: Tree): CiJob[] {
  const file = '.circleci/config.yml';
  return Object.entries(fieldsOf(tree.data(file).jobs)).map(([name, value]) => {
    const variables = variablesOf(valueAt(value, 'environment'));
    const steps = listOf(valueAt(value, 'steps')).flatMap((step) => {
      const run = valueAt(step, 'run');
      return stringsOf(valueAt(run, 'command') ?? run).map((script) => ({
        script: script.replace(/<<[\w. -]+>>/g, '$PARAMETER'),
        folder: folderFrom('', textOf(valueAt(run, 'working_directory'))),
        env: variablesOf(valueAt(run, 'environment')),
        variables,
      }));
    });
    const needs = listOf(valueAt(value, 'docker')).length > 1 ? NEEDS_SERVICES : undefined;
    return { ...job(file, name, '', variables), steps, needs };
  });
}

export function travisJobs(tree: Tree): CiJob[] {
  const { install, script } = tree.data('.travis.yml');
  return script ? [job('.travis.yml', 'script', linesOf(install, script), {})] : [];
}
