import { expect, test } from 'vitest';
import { shareMoved } from '../../src/core/stories/share-moved.js';

const BASE = 'a = 1\n';
const STORY = "a = 1\nb = f('x')\nc = 3\n";

test.each([
  ['a revert', [BASE, STORY, STORY, BASE], 1, 0],
  ['a revert under later work', [BASE, STORY, `${STORY}d = 4\n`, `${BASE}d = 4\n`], 1, 0],
  ['a revert of what a later story left of it', [BASE, STORY, `${BASE}c = 3\n`, BASE], 1, 0],
  ['an edit of one line', [BASE, STORY, STORY, STORY.replace('3', '4')], 0.5, 0],
  ['a formatter', [BASE, STORY, STORY, 'a=1;\r\nb = f("x");\r\n  c = 3;\r\n'], 0, 0],
  ['a new file, deleted', [null, BASE, BASE, null], 1, 0],
  ['a new file, rewritten', [null, BASE, BASE, 'z\n'], 0.5, 0],
  ['a changed line, changed again', [BASE, 'a = 2\n', 'a = 2\n', 'a = 3\n'], 0.5, 0],
  ['a deleted file, brought back', [BASE, null, null, BASE], 1, 0],
  ['a revert of the revert', [BASE, STORY, BASE, STORY], 0, 1],
])('%s', (_, [beforeStory, afterStory, beforeMove, afterMove], undone, restored) => {
  expect(shareMoved([{ beforeStory, afterStory, beforeMove, afterMove }])).toEqual({ undone, restored });
});
