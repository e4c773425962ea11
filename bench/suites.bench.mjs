// How often the whole suite runs, which is most of a story's time in a large repo.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from './measure.mjs';
import { shellAgent, shop } from './shop.mjs';

const STORIES = 3;
const writeTest = `echo "require('node:test')('$story', () => { require('node:fs').statSync('src/$story.txt') })" > "test/$story.test.js"`;

export default function bench() {
  const runs = scratch();
  const counter = `require('node:test')('counts', () => require('node:fs').appendFileSync(${JSON.stringify(join(runs, 'count'))}, 'x'));`;
  const { open, tldrx, expectProved } = shop(
    {
      ...shellAgent({ stories: STORIES, writeTest }),
      repos: [{ name: 'shop', path: '.', commands: { test: 'node --test' } }],
      sandbox: { allow_write: [runs] },
    },
    { files: { 'test/counter.test.js': counter } },
  );
  open('--gates', 'none');
  tldrx('budget', 'raise', '--unmetered-turns', '1000', '--note', 'A shell script reports no cost.');
  tldrx('run', 'auto', '--parallel', '1');
  expectProved(STORIES);
  const value = readFileSync(join(runs, 'count'), 'utf8').length;
  return [{ work: 'Runs of the whole suite, for three stories in a row', value, target: 4, unit: 'runs' }];
}
