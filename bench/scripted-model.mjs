// The scripted API for a feature of one story. It is a process of its own, since the benchmark blocks while it measures.
// Its argument is how many seconds the model thinks in each turn.
import { setTimeout as sleep } from 'node:timers/promises';
import { turnOfPrompt } from '../packages/e2e/test/support/turn-of-prompt.mjs';
import { usualMove } from '../packages/e2e/test/support/usual-moves.mjs';
import { serveScript } from '../packages/testkit/dist/index.js';

const { url, close } = await serveScript(async ({ prompt, step }) => {
  if (step === 0) await sleep(Number(process.argv[2]) * 1000);
  const turn = turnOfPrompt(prompt);
  const { files = {}, result } = usualMove({ ...turn, stage: turn.key, story: 'S1', turn: turn.key }, prompt);
  return Object.entries(files).map(([write, content]) => ({ write, content }))[step] ?? { result };
});
process.on('disconnect', close).send(url);
