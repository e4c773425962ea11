import { expect, test } from 'vitest';
import { decide } from '../../src/core/decide/decide.js';
import { aBuild, aCheck, withBase } from '../support/a-build.js';

const DONE = { status: 'done' };
const BUSY = { status: 'in_progress', step: 'develop' };
const touching = (...touches: string[]) => ({ file: { touches } });
const needing = (...depends_on: string[]) => ({ file: { depends_on } });
const out = (story: string, given = {}) => ({
  id: `t-${story}`,
  status: 'prepared',
  role: 'developer',
  story,
  ...given,
});
const spent = (cost_usd: number) => ({ id: 't0', status: 'done', role: 'developer', cost_usd, ended_at: 'then' });
const RED = withBase([aCheck('test', 1)], 'FAIL');

function next(snapshot, parallel?: number) {
  const step = decide(snapshot, { parallel });
  if (step.kind === 'refuse') return step.reason.code;
  if (step.kind === 'wait') return `wait for ${step.on.kind}`;
  return [...step.turns.map(({ role, story }) => `${role} ${story}`), ...step.chores.map(({ kind }) => kind)].join(
    ', ',
  );
}

test.each([
  ['two stories are in hand at once', aBuild([{}, {}, {}]), undefined, 'developer S1, developer S2'],
  ['or as many as is asked for', aBuild([{}, {}, {}]), 3, 'developer S1, developer S2, developer S3'],
  ['a story in hand keeps its slot', aBuild([{}, BUSY], { tasks: [out('S2')] }), 1, 'wait for host'],
  ['one of two dependencies is not enough', aBuild([DONE, {}, needing('S1', 'S2')]), 4, 'developer S2'],
  ['a story waits for what it depends on', aBuild([{}, needing('S1')]), 4, 'developer S1'],
  [
    'it starts as soon as that has merged, whatever else is under way',
    aBuild([BUSY, DONE, needing('S2')], { tasks: [out('S1')] }),
    4,
    'developer S3',
  ],
  [
    'a blocked story holds up only what needs it',
    aBuild([{ status: 'blocked' }, needing('S1'), {}]),
    4,
    'developer S3',
  ],
  [
    'stories that share paths take turns',
    aBuild([touching('lib/'), touching('lib/*.js'), {}]),
    4,
    'developer S1, developer S3',
  ],
  [
    'so do two that touch manifests',
    aBuild([touching('package.json'), touching('api/requirements.txt')]),
    4,
    'developer S1',
  ],
  ['a story with no paths works alone', aBuild([touching(), {}]), 4, 'developer S1'],
  [
    'the second starts when the first has merged',
    aBuild([{ ...DONE, ...touching('lib/') }, touching('lib/')]),
    4,
    'developer S2',
  ],
  [
    'on a red base, none starts beside the one that is to mend it',
    aBuild([{}, {}], { scope: 'bugfix', run: RED }),
    4,
    'developer S1',
  ],
  ['a feature starts none there', aBuild([{}], { run: RED }), 4, 'red-base'],
  [
    'the base is checked first for what only a later story names',
    aBuild([{}, { file: { depends_on: ['S1'], checks: ['lint'] } }], { commands: { lint: 'eslint' } }),
    4,
    'check-base',
  ],
  [
    'a review comes before a developer',
    aBuild([{}, { status: 'review', step: 'review' }]),
    4,
    'reviewer S2, developer S1',
  ],
  ['$1.60 funds one story of three', aBuild([{}, {}, {}], { budget: { ceiling_usd: 1.6 } }), 3, 'developer S1'],
  [
    'the next waits for the turn in flight, and is not refused',
    aBuild([{ ...BUSY, review_usd: 0.32 }, {}], {
      budget: { ceiling_usd: 1.6 },
      tasks: [out('S1', { reserved_usd: 1.28 })],
    }),
    3,
    'wait for host',
  ],
  [
    'it starts on what that left',
    aBuild([DONE, {}, {}], { budget: { ceiling_usd: 1.6 }, tasks: [spent(0.4)] }),
    3,
    'developer S2',
  ],
  [
    'and is refused when that is too little',
    aBuild([DONE, {}], { budget: { ceiling_usd: 1.6 }, tasks: [spent(0.8)] }),
    3,
    'budget',
  ],
])('%s', (_, snapshot, parallel, expected) => {
  expect(next(snapshot, parallel)).toBe(expected);
});

test('the raise that a refused story is offered is enough for it', () => {
  const withCeiling = (ceiling_usd: number) => aBuild([DONE, {}], { budget: { ceiling_usd }, tasks: [spent(0.8)] });
  const [, raised] = /budget raise (\d+)/.exec(decide(withCeiling(1.6)).reason.fix);
  expect(next(withCeiling(Number(raised)))).toBe('developer S2');
});
