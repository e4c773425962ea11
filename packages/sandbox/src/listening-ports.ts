import { readFileSync } from 'node:fs';
import { quietly } from '@tldrx/utils';

const LISTENER = /^ *\d+: [\dA-F]+:([\dA-F]{4}) [\dA-F]+:0000 0A /gm;

/** Whether a server of this machine listens on the port. It is looked up, so that the server sees nothing. */
export function isListening(port: number): boolean {
  const tables = ['tcp', 'tcp6'].map((name) => quietly(() => readFileSync(`/proc/net/${name}`, 'utf8')) ?? '');
  return [...tables.join('').matchAll(LISTENER)].some(([, hex = '']) => Number.parseInt(hex, 16) === port);
}
