import { describeCommand } from '@tldrx/run-command';
import { stringify } from 'yaml';
import { detect } from '../src/stacks/detect.js';
import { Tree } from '../src/survey/tree.js';

/** What `init` finds in these files, with each command on one line. An object is saved as JSON or YAML. */
export function found(files: Record<string, string | object>) {
  const tree = new Tree(Object.keys(files));
  for (const [path, content] of Object.entries(files)) {
    const save = path.endsWith('.json') ? JSON.stringify : stringify;
    tree.remember(path, typeof content === 'string' ? content : save(content));
  }
  const { commands, leftOut, notes } = detect(tree);
  const lines = Object.entries(commands).flatMap(([name, command]) =>
    command ? [[name, describeCommand(command)]] : [],
  );
  const reasons = Object.fromEntries(leftOut.map(({ command, reason }) => [command, reason]));
  return { lines: Object.fromEntries(lines), commands, reasons, notes };
}

export const steps = (...lines: (string | object)[]) => ({
  steps: lines.map((line) => (typeof line === 'string' ? { run: line } : line)),
});

export const workflow = (jobs: object, on: unknown = ['pull_request']) => ({
  '.github/workflows/ci.yml': { on, jobs },
});

export const scripts = (table: object, fields = {}) => ({ 'package.json': { scripts: table, ...fields } });
