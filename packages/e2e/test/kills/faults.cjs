// Preloaded into the CLI with --require, so that the product needs no hook for tests. See `Fault` in faulty-run.ts.
const childProcess = require('node:child_process');
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const nodePath = require('node:path');
const { imageOf } = require('./disk-image.cjs');

const fault = JSON.parse(process.env.FAULT);
delete process.env.FAULT;
delete process.env.NODE_OPTIONS;

const WITH_DATA = ['writeFileSync', 'appendFileSync'];
const NEED_SPACE = [...WITH_DATA, 'mkdirSync', 'mkdtempSync', 'openSync'];
const CHANGES = [...NEED_SPACE, 'renameSync', 'rmSync', 'rmdirSync', 'truncateSync', 'chmodSync'];
const SYSTEM_WORDS = { ENOSPC: 'no space left on device', EROFS: 'read-only file system' };

const die = () => process.kill(process.pid, 'SIGKILL');
const log = (entry) => fs.appendFileSync(fault.log, `${JSON.stringify(entry)}\n`);
const isJournal = (path, kind) => nodePath.basename(path) === `.journal-${kind}`;

/** True once for each name that the fault is for, over all the processes that share the log. */
function isFirst(name) {
  if (fault.only && !fault.only.includes(name)) return false;
  if (fs.readFileSync(fault.log, 'utf8').split('\n').includes(JSON.stringify(name))) return false;
  log(name);
  return true;
}

/** Names a transaction by its events, or by its files when it has none. */
function transactionIn(journal) {
  const { steps } = JSON.parse(fs.readFileSync(journal, 'utf8'));
  const events = steps.find(({ path }) => path.endsWith('/events.jsonl'));
  if (!events) return steps.map(({ path }) => nodePath.basename(path)).join();
  const lines = (events.text ?? Buffer.from(events.after, 'base64').toString()).trim().split('\n');
  const { type, stage, payload } = lines.map((line) => JSON.parse(line)).findLast(({ type }) => type !== 'stage.done');
  if (payload.failure) return `${type} ${payload.role} ${payload.failure}`;
  return [type, stage, payload.story, payload.role, payload.purpose, payload.on].filter(Boolean).join(' ');
}

/** One name for the files that the same line of code writes. */
function kindOf(path) {
  const family =
    /\.write-lock|\.lease(?!\/group)|group_|\/signed|\/cache|\/\.?written|tldrx-turn-|tldrx-work\/(?!.*\.agent)/;
  return family.exec(path)?.[0] ?? nodePath.basename(path).replace(/[\da-f-]{8,}|\d+/g, '');
}

let effects = 0;
let code;

// Each is called in place of a change to the disk. `act` makes the change, and `tear` makes the first half of it.
const kinds = {
  images({ call, path, act, tear }) {
    if (!path.startsWith(process.cwd()) || /\/\.(git\/(?!tldrx\/written)|agent\/)/.test(path)) return act();
    const keep = (more) => log({ at: `${call} ${nodePath.basename(path)}`, files: imageOf(process.cwd()), ...more });
    const opens = call === 'writeFileSync' && isJournal(path, 'undo');
    if (!opens && ++effects % fault.every !== 0) return act();
    keep({ opens });
    return act(tear && (() => keep({ torn: true })));
  },

  transactions({ call, path, act }) {
    if (call !== 'renameSync' || !isJournal(path, 'undo')) return act();
    const name = transactionIn(path);
    if (isFirst(`before ${name}`)) die();
    act();
    if (isFirst(`after ${name}`)) die();
  },

  kill({ act, tear }) {
    if (++effects === fault.nth) {
      if (fault.torn) tear?.();
      die();
    }
    return act();
  },

  tell({ call, path, act }) {
    const counts = !fault.ofLaunches || (call === 'writeFileSync' && nodePath.basename(path).startsWith('group_'));
    if (counts && ++effects === fault.nth) fs.writeSync(3, 'now');
    return act();
  },

  break({ call, path, act, tear }) {
    const needsSpace = NEED_SPACE.includes(call);
    const isHarmless = call === 'spawn' || (call === 'mkdirSync' && fs.existsSync(path));
    if (isHarmless || (code === 'ENOSPC' && !needsSpace)) return act();
    if (!code) {
      // Each failure costs a restart, so making and removing folders fail once in all.
      if (!isFirst(/^(mkdir|rm|chmod)/.test(call) ? call : `${call} ${kindOf(path)}`)) return act();
      code = needsSpace ? 'ENOSPC' : 'EROFS';
      tear?.();
    }
    throw Object.assign(new Error(`${code}: ${SYSTEM_WORDS[code]}, write '${path}'`), { code, syscall: 'write', path });
  },
};

let isInside = false;

function intercept(module, call) {
  const real = module[call];
  module[call] = (...args) => {
    const [path, data, options] = args;
    const onlyReads = call === 'openSync' && !(typeof data === 'number' && data & fs.constants.O_CREAT);
    if (isInside || onlyReads || typeof path !== 'string') return real(...args);
    const bytes = WITH_DATA.includes(call) && data.length > 1 && Buffer.from(data, options?.encoding);
    const half = bytes && bytes.length >> 1;
    const tear = bytes ? () => real(path, bytes.subarray(0, half), options) : undefined;
    const act = (halfWay) => {
      if (!halfWay) return real(...args);
      tear();
      halfWay();
      return fs.appendFileSync(path, bytes.subarray(half));
    };
    isInside = true;
    try {
      return kinds[fault.kind]({ call, path, act, tear });
    } finally {
      isInside = false;
    }
  };
}

for (const call of CHANGES) intercept(fs, call);
intercept(childProcess, 'spawn');
syncBuiltinESMExports();
