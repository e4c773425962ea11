// What Rust's test harness writes.
import { stripVTControlCharacters } from 'node:util';
import { grown, messageOf } from './text.mjs';

const STATUSES = { ok: 'passed', failed: 'failed', FAILED: 'failed', ignored: 'skipped' };

/** The results in the file of `--logfile`. A reason, which may have several lines, comes before the name. */
export function readLog(text) {
  const whole = text.slice(0, text.lastIndexOf('\n') + 1);
  return whole.split(/^(?=(?:ok|failed|ignored)(?: \S+$|: ))/m).flatMap((record) => {
    const status = STATUSES[/^\w*/.exec(record)[0]];
    return status ? { name: record.slice(record.lastIndexOf(' ') + 1).trim(), status } : [];
  });
}

/** Follows the harness's text, for the number of tests and for what failures said. */
export function harnessText() {
  const said = new Map();
  const current = {};
  const seen = {
    announced: undefined,
    errors: '',
    messageOf: (name) => messageOf(said.get(name) ?? ''),
    onLine(line, stream) {
      const text = stripVTControlCharacters(line);
      if (stream === 'error') seen.errors = (seen.errors + text).slice(-1000);
      else if (/^running \d+ tests?$/m.test(text)) seen.announced ??= Number(text.split(' ')[1]);
      const start = stream === 'error' ? /^thread '(.+?)' .*panicked at/ : /^---- (.+) stdout ----$/m;
      const name = start.exec(text)?.[1];
      if (name || /^(?:failures:|successes:|note: run with `RUST_BACKTRACE)/.test(text)) current[stream] = name;
      if (name) said.set(name, stream === 'error' ? text : '');
      else if (current[stream]) said.set(current[stream], grown(said.get(current[stream]), text));
    },
  };
  return seen;
}

/**
 * Rustdoc runs each example in a process of its own and keeps its output until the results are over, so its text can be
 * trusted. A log would not do: since the 2024 edition it runs the harness twice, and the second overwrites the first.
 */
export function docTestText() {
  const results = [];
  let [left, isOver] = [0, true];
  return {
    results,
    isFinished: () => isOver,
    /** Says whether the line is a result. */
    onLine(line) {
      const text = stripVTControlCharacters(line).trimEnd();
      const count = isOver ? /^running (\d+) tests?$/.exec(text) : null;
      if (count) [left, isOver] = [Number(count[1]), false];
      if (left === 0 && text.startsWith('test result: ')) isOver = true;
      const match =
        left > 0 && /^test ((.+?) - (.*?) ?\(line \d+\))(?: - [a-z ]+)? \.\.\. (ok|FAILED|ignored)/.exec(text);
      if (!match) return false;
      left--;
      results.push({ printed: match[1], path: match[2], item: match[3], status: STATUSES[match[4]] });
      return true;
    },
  };
}
