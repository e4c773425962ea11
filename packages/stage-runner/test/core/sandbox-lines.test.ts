import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { describeSandboxRefusal, sandboxLine, widened } from '../../src/core/sandbox-lines.js';

test.each([
  [
    'adds to what is there',
    { allow_ports: [5432] },
    ['allow_ports: [6379]', 'allow_ports: [5432]'],
    { allow_ports: [5432, 6379] },
  ],
  ['passes over a line that 0.1.0 stored', {}, ['npx prisma migrate'], {}],
  ['passes over an unknown key', {}, ['off: [true]'], {}],
  ['passes over a value that the file could not hold', {}, ['allow_ports: [99999]', 'allow_hosts: ["*"]'], {}],
])('widening %s', (_, settings, lines, expected) => {
  expect(widened(settings, lines)).toEqual(expected);
});

test('the line to paste is YAML, whatever a path holds', () => {
  const path = '~/a b, "c": #d';
  expect(parse(sandboxLine([`allow_write: [${JSON.stringify(path)}]`, 'allow_write: ["/e"]']))).toEqual({
    sandbox: { allow_write: [path, '/e'] },
  });
});

test('where the file has a sandbox already, the line keeps what that holds', () => {
  const refused = { checks: ['test'], denied: ['the local port 6379'], allow: ['allow_ports: [6379]'] };
  expect(describeSandboxRefusal(refused, { allow_ports: [5432] }).fix).toBe(
    'to permit that, replace sandbox in .tldrx/workspace.yml with: sandbox: {allow_ports: [5432,6379]}',
  );
});
