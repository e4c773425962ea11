import { readFileSync } from 'node:fs';
import { quietly } from '@tldrx/utils';

const LISTENER = /^ *\d+: [\dA-F]+:([\dA-F]{4}) [\dA-F]+:0000 0A /gm;

/** The ports on which this machine's servers listen. They are looked up, so that no server sees anything. */
export function listeningPorts(): number[] {
  const tables = ['tcp', 'tcp6'].map((name) => quietly(() => readFileSync(`/proc/net/${name}`, 'utf8')) ?? '');
  return [...new Set([...tables.join('').matchAll(LISTENER)].map(([, hex = '']) => Number.parseInt(hex, 16)))];
}
