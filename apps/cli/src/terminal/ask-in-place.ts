import { createInterface } from 'node:readline';
import { type OperationContext, operations, type RunView, stopText } from '@tldrx/stage-runner';
import { printAside } from './output.js';
import { problemText } from './problem.js';

interface Asker {
  /** Null at the end of the input. */
  ask: (prompt: string) => Promise<string | null>;
  close: () => void;
}

/** Has `drive` ask at each question and gate, instead of stopping there. */
export async function askingInPlace<Result>(
  context: OperationContext,
  drive: (onWait: OperationContext['onWait']) => Promise<Result>,
): Promise<Result> {
  const person = asker(context.signal);
  const onWait = async (view: RunView): Promise<boolean> => {
    if (view.waiting?.kind !== 'question' && view.waiting?.kind !== 'gate') return false;
    printAside(`\n${stopText(view)}\n`);
    return askInPlace(view, context, person);
  };
  return drive(onWait).finally(person.close);
}

/** Reads whole lines, so that answers that were piped in or typed ahead are not lost between questions. */
function asker(signal: AbortSignal | undefined): Asker {
  const { stdin, stderr } = process;
  const reader = createInterface({ input: stdin, terminal: false, signal });
  const lines = reader[Symbol.asyncIterator]();
  let [received, taken] = [0, 0];
  reader.on('line', () => (received += 1));
  return {
    async ask(prompt) {
      const typedAhead = stdin.isTTY ? received : 0;
      stderr.write(prompt);
      for (;;) {
        const { done, value } = await lines.next();
        taken += 1;
        // An Enter pressed while an agent worked would accept a recommendation unseen, as the owner's decision.
        if (!done && taken <= typedAhead && value.trim() === '') continue;
        if (done || taken <= typedAhead || !stdin.isTTY) stderr.write('\n');
        return done ? null : value.trim();
      }
    },
    close: () => reader.close(),
  };
}

/** Asks the person for what the run waits on. Returns whether they decided, so that it can go on. */
async function askInPlace(view: RunView, context: OperationContext, { ask }: Asker): Promise<boolean> {
  for (;;) {
    try {
      return await (view.waiting?.kind === 'question'
        ? askAnswers(view, context, ask)
        : askSignature(view, context, ask));
    } catch (error) {
      const { name, code, message, fix } = error as Error & { code: string; fix: string | null };
      if (name !== 'TldrxError') throw error;
      printAside(problemText({ code, message, fix }));
      if (code === 'stale-gate') return true;
    }
  }
}

async function askAnswers({ run }: RunView, context: OperationContext, ask: Asker['ask']): Promise<boolean> {
  for (const { id, recommendation } of (await operations['run-status'].run(context, { run })).questions) {
    const typed = await ask(
      `${id}: a letter or your own words${recommendation ? ` [${recommendation.option}]` : ''}: `,
    );
    const given = typed === '' ? recommendation?.option : typed;
    if (!given) return false;
    await operations.answer.run(context, { run, question: id, answer: given, decided_by: 'owner' });
  }
  return true;
}

async function askSignature(view: RunView, context: OperationContext, ask: Asker['ask']): Promise<boolean> {
  if (!view.gate) return false;
  const { run } = view;
  const { gate, stage } = view.gate;
  for (;;) {
    const choice = (await ask(`Sign the ${stage} gate? [a]pprove, [r]eject, [s]how, [q]uit: `))?.toLowerCase() ?? 'q';
    if (['q', 'quit'].includes(choice)) return false;
    if (['a', 'approve', 'y', 'yes'].includes(choice))
      return Boolean(await operations.approve.run(context, { run, gate }));
    if (['r', 'reject'].includes(choice)) {
      const note = await ask('What should change? ');
      if (note) return Boolean(await operations.reject.run(context, { run, gate, note }));
    }
    if (['s', 'show'].includes(choice)) {
      for (const { path, markdown } of (await operations.show.run(context, { run, stage })).documents)
        printAside(`── ${path}\n\n${markdown}`);
    }
  }
}
