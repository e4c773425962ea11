import { expect, test } from 'vitest';
import { refusalsIn, sandboxPolicy } from '../src/index.js';
import { aPlace } from './place.js';

test.each([
  [
    'a host in a Node error',
    { output: 'Error: getaddrinfo EAI_AGAIN api.example.com' },
    [['the host api.example.com', 'allow_hosts: ["api.example.com"]']],
  ],
  [
    'a host in a Go error',
    { output: 'dial tcp: lookup api.example.com on [::1]:53: refused' },
    [['the host api.example.com', 'allow_hosts: ["api.example.com"]']],
  ],
  ['the name of a test', { output: 'not ok 3 - lookup user.name' }, []],
  ['a missing file of its own', { output: 'cat: ~/nothing.txt: No such file or directory' }, []],
  ['a port on which nothing listens', { output: 'connect ECONNREFUSED 127.0.0.1:65001' }, []],
  ['a search for text that looks like a path', { command: 'grep -r "~/shop/start" . 2>/dev/null', output: '' }, []],
  [
    'a write to the checkout, which vanishes',
    { command: 'cp x ~/shop/new.txt', output: '' },
    [['a write to ~/shop/new.txt', null]],
  ],
  [
    "a write to tldrx's settings",
    { command: 'echo x > ~/tldrx/new.yml', output: '' },
    [['a write to ~/tldrx/new.yml', null]],
  ],
  [
    'a write to a start-up file that is missing',
    { output: 'sh: 1: cannot create ~/.bashrc: Read-only file system' },
    [['a write to ~/.bashrc', null]],
  ],
  [
    "a write to git's settings",
    { output: 'touch: ~/.gitconfig: Read-only file system' },
    [['a write to ~/.gitconfig', null]],
  ],
])('%s', (_, call, expected) => {
  expect(refusalsIn(call, sandboxPolicy(aPlace())).map(({ text, allow }) => [text, allow])).toEqual(expected);
});

test('settings count as people type them', () => {
  const place = aPlace();
  const settings = { allow_hosts: ['https://GitHub.com/'], allow_read: ['$HOME/.ssh'] };
  const { hosts, readable } = sandboxPolicy({ ...place, settings });
  expect([hosts.at(-1), readable[0]]).toEqual(['github.com', `${place.env.HOME}/.ssh`]);
});
