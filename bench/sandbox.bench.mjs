// What confining a command costs.
import { timedConfined } from './confined.mjs';
import { median, scratch } from './measure.mjs';
import { shop } from './shop.mjs';

const ROUNDS = 21;

export default async function bench() {
  const { cwd: root, env } = shop({});
  const place = { cwd: scratch(), root, env };
  // It fails unless it really is confined.
  const command = ['sh', '-c', `test ! -e '${root}/test.sh'`];
  const first = await timedConfined(command, place);
  const times = [];
  while (times.length < ROUNDS) times.push(await timedConfined(command, place));
  return [
    {
      work: 'A confined command that does nothing',
      value: median(times),
      target: 300,
      unit: 'ms',
      detail: `${first.toFixed(0)} ms for the first in a process`,
    },
  ];
}
