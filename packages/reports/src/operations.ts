import { TldrxError } from '@tldrx/schemas';
import type { OperationContext } from '@tldrx/stage-runner';
import { inWorkspace, onRun, operation, type Place } from '@tldrx/stage-runner/internal';
import { type CostOptions, cost } from './cost/cost.js';
import { doctor } from './doctor/doctor.js';
import type { Turn } from './log/turns.js';
import { replay } from './replay/replay.js';
import { retro } from './retro/retro.js';

/** The reports as operations. With `onTurns` in its context, `cost` hands its turns over instead of returning them. */
export const reportOperations = {
  cost: operation('cost', async (place: Place<OperationContext & Pick<CostOptions, 'onTurns'>>, input) => {
    if (input.all && input.run !== undefined)
      throw new TldrxError('invalid-input', '`all` covers every run, so it takes no `run`');
    const options = input.all ? { root: inWorkspace(place).root } : onRun(place, input, { orLatest: true });
    const turns: Turn[] = [];
    const onTurns = place.onTurns ?? ((batch): void => void turns.push(...batch));
    return { turns, ...(await cost({ ...options, onTurns })) };
  }),

  replay: operation('replay', (place, input) => replay(onRun(place, input, { orLatest: true }))),

  retro: operation('retro', (place, { apply, ...input }) =>
    retro({ ...onRun(place, input, { orLatest: true }), apply }),
  ),

  doctor: operation('doctor', (place, input) => doctor({ ...inWorkspace(place), ...input })),
};
