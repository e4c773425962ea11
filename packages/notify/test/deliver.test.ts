import { cleanEnv, tempDir } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { deliver } from '../src/deliver.js';

test.each([
  [{ command: 'cat' }, null],
  [{ command: 'bin/missing' }, 'Could not start bin/missing: bin/missing was not found.'],
  [{ command: ['sh', '-c', 'cat; exit 3'] }, 'it exited with 3'],
  [{ command: 'sleep 999', timeout_s: 0.2 }, 'it timed out after 0.2 s'],
  [{ command: 'cat /dev/zero' }, 'it printed more than 1 MiB'],
  [{ command: 'true' }, 'it never read its stdin'],
  [{ command: ['sh', '-c', 'kill -9 $$'] }, 'it was ended by a signal'],
])('the notifier %j never throws, and its reason for failing is: %s', async (notifier, reason) => {
  const notification = { version: 1, kind: 'status', summary: 'All is well.' };
  expect(await deliver(notifier, notification, { root: tempDir(), env: cleanEnv() })).toMatchObject({ reason });
});
