import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { quietly } from '@tldrx/utils';

let known: string | undefined;

/** For a person to read. A Mac changes it with the network, and two containers may share one. */
export const thisHost = (): string => hostname().replace(/[^\w.-]/g, '-');

/** The same for all processes that see each other's pids, and for no others. Empty where the system does not say. */
export function thisPidSpace(): string {
  if (known === undefined) {
    const facts = existsSync('/proc/self/stat') ? ofLinux() : ofMac();
    known = facts ? createHash('sha256').update(facts).digest('hex').slice(0, 12) : '';
  }
  return known;
}

// Not /etc/machine-id, which every container of one image has in common.
function ofLinux(): string | undefined {
  return quietly(() => readFileSync('/proc/sys/kernel/random/boot_id', 'utf8') + readlinkSync('/proc/self/ns/pid'));
}

function ofMac(): string | undefined {
  const { stdout } = spawnSync('/usr/sbin/ioreg', ['-rd1', '-c', 'IOPlatformExpertDevice'], { encoding: 'utf8' });
  return /"IOPlatformUUID" = "(.+)"/.exec(stdout ?? '')?.[1];
}
