import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { Writable } from 'node:stream';
import { hasSurelyEnded } from './tree-ended.js';
import type { Env } from './types.js';

// A tree is the leader's group, every process that inherited the tree's id in its environment, and their descendants.
// The id finds a child that made its own session and lost its parent; descent finds one that cleared its environment.
// The leader is listed first: a shell whose child is signalled before it goes on to its next command.
const TREE = `
NR == 1 { id = $1; leader = $2; for (i = 3; i <= NF; i++) ours[$i] = 1; next }
/^\\/proc\\// { split($0, path, "/"); ours[path[3]] = 1; next }
{
  pid = $1
  if (index($0, id)) ours[pid] = 1
  if ($2 ~ /^\\(/) sub(/\\(.*\\)/, "")
  if ($2 !~ /^Z/) { parent[pid] = $3; if ($4 == leader) ours[pid] = 1 }
}
END {
  do {
    grew = 0
    for (pid in parent) if (!(pid in ours) && (parent[pid] in ours)) grew = ours[pid] = 1
  } while (grew)
  if ((leader in parent) && (leader in ours)) printf "%s ", leader
  for (pid in parent) if ((pid in ours) && pid != leader) printf "%s ", pid
}`;

const LIST_PROCESSES =
  process.platform === 'linux'
    ? 'grep -lsF "$id" /proc/[0-9]*/environ; cat /proc/[0-9]*/stat'
    : 'ps axeww -o pid= -o stat= -o ppid= -o pgid= -o command=';

// It waits on its stdin, which closes when this process dies, however it dies.
// With no id nothing has been started yet, and looking for an empty one would find every process of the user.
// One look can miss a daemon that forks and exits during it, so there is a second.
const SCRIPT = `
trap '' HUP INT TERM
program=$1
read -r id signal && [ -n "$signal" ] || exit 0
read -r leader
read -r grace || grace=1
look() {
  alive=$({ echo "$id \${leader:-none} $alive"; ${LIST_PROCESSES}; } | awk "$program")
  [ -n "$alive" ]
}
look || look || exit 0
kill -s "$signal" $alive
sleep "$grace" & timer=$!
kills=0
while sleep 0.05; look && [ $kills -lt 40 ]; do
  if ! kill -0 $timer; then
    kill -s KILL $alive
    kills=$((kills + 1))
  elif [ "$signal" != TERM ] && ! kill -0 "$leader"; then
    signal=TERM
    kill -s TERM $alive
  fi
done
[ $kills -gt 0 ] || kill -s KILL $timer`;

interface Watchdog {
  /** The environment to start the leader with. */
  env: Env;
  watch: (leader: number) => void;
  /** Signals the tree, kills what is left after the grace, and resolves when it is gone. The first call decides. */
  endTree: (graceSeconds: number) => Promise<void>;
}

interface Shell {
  child: ChildProcessByStdio<Writable, null, null>;
  ended: Promise<unknown>;
}

async function startShell(env: Env): Promise<Shell> {
  const child = spawn('/bin/sh', ['-c', SCRIPT, 'tldrx-watchdog', TREE], {
    cwd: '/',
    env: { PATH: `/usr/bin:/bin:${env.PATH ?? ''}`, LC_ALL: 'C' },
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  await once(child, 'spawn');
  child.stdin.on('error', () => {});
  return { child, ended: once(child, 'exit') };
}

/** Readies the small process that ends a tree, when asked or when this process dies. */
export async function startWatchdog(env: Env, stopSignal: NodeJS.Signals): Promise<Watchdog> {
  const id = randomUUID();
  const { child, ended } = await startShell(env);
  const heading = `${id} ${stopSignal.slice('SIG'.length)}\n`;
  child.stdin.write(heading);
  let leader: number | undefined;
  let ending: Promise<void> | undefined;
  const end = async (graceSeconds: number): Promise<void> => {
    if (leader !== undefined && hasSurelyEnded(id, leader)) {
      child.kill('SIGKILL');
      await ended;
      return;
    }
    child.stdin.end(leader === undefined ? '' : `${graceSeconds}\n`);
    await ended;
    if (leader === undefined || !child.signalCode) return;
    // Someone killed it, and nothing else would end the tree.
    const successor = await startShell(env);
    successor.child.stdin.end(`${heading}${leader}\n${graceSeconds}\n`);
    await successor.ended;
  };
  return {
    // Outer ids stay, so that a tree started from inside another one ends with it.
    env: { ...env, TLDRX_TREE: env.TLDRX_TREE ? `${env.TLDRX_TREE},${id}` : id },
    watch(pid) {
      leader = pid;
      child.stdin.write(`${pid}\n`);
    },
    endTree: (graceSeconds) => (ending ??= end(graceSeconds)),
  };
}
