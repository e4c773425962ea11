import { expect, test } from 'vitest';
import { readCargoTest } from '../../data/test-reports/compiled/cargo-args.mjs';
import { readGoTest } from '../../data/test-reports/compiled/go-args.mjs';

const OURS = '-json -failfast=false';

test.each([
  ['test -run X -v ./a ./b -race', '', `test ${OURS} -count=1 ./a ./b -run X -race`, 'verbose'],
  ['-C api test -count 2 -failfast', '', `test -C api ${OURS} -count 2`, 'plain'],
  ['test ./a -update golden -v=false -args -v', '', `test ${OURS} -count=1 ./a -update golden -args -v`, 'plain'],
  ['test -own value', '-count=3 -v', `test ${OURS} -own value`, 'verbose'],
  ['test --json . -short word -v', '', `test ${OURS} -count=1 . -short word -v`, 'json'],
])('go %s', (line, goflags, args, output) => {
  const command = readGoTest(line.split(' '), goflags);
  expect([command.testArgs(command.packages).join(' '), command.output]).toEqual([args, output]);
});

test.each(['run test', 'test -c', 'test -list .', 'test -fuzz=X', 'test -h'])('go %s is left alone', (line) => {
  expect(readGoTest(line.split(' '))).toBeUndefined();
});

test.each([
  ['+stable --color never test -p a json', true],
  ['t --all-targets -- --test-threads 1', true],
  ['test --lib', false],
  ['test --test=a', false],
  ['test --doc', false],
  ['test --no-run', undefined],
  ['test -- --list', undefined],
  ['test -- --format json', undefined],
  ['run test', undefined],
  ['clippy --profile test', undefined],
])('cargo %s: can narrow is %s', (line, canNarrow) => {
  expect(readCargoTest(line.split(' '))?.canNarrow).toBe(canNarrow);
});
