import type { WorkspaceOptions } from '../../store/options.js';
import { listFacts } from '../facts/list.js';
import { mergeFacts } from '../facts/merge.js';
import { addFact, retireFact, supersedeFact } from '../facts/record.js';
import { inWorkspace, onRun, type Place } from './context.js';
import { operation } from './operation.js';

/** A fact needs no run. */
function duringRun(place: Place, input: { run?: string }): WorkspaceOptions {
  return input.run === undefined ? inWorkspace(place) : onRun(place, input);
}

export const FACT_OPERATIONS = {
  'facts-list': operation('facts-list', (workspace, input) => ({
    facts: listFacts({ root: inWorkspace(workspace).root, ...input }),
  })),

  'facts-add': operation('facts-add', async (workspace, { text, area = 'general', decided_by, ...input }) => ({
    fact: await addFact({ ...duringRun(workspace, input), text, area, decidedBy: decided_by }),
  })),

  'facts-supersede': operation('facts-supersede', (workspace, { fact, text, decided_by, ...input }) =>
    supersedeFact({ ...duringRun(workspace, input), fact, text, decidedBy: decided_by }),
  ),

  'facts-retire': operation('facts-retire', (workspace, { fact, note, ...input }) =>
    retireFact({ ...duringRun(workspace, input), fact, note }),
  ),

  'facts-merge': operation('facts-merge', (workspace) => mergeFacts(inWorkspace(workspace))),
};
