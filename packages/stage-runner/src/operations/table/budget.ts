import { showBudget } from '../../views/budget.js';
import { raiseBudget } from '../raise-budget.js';
import { onRun } from './context.js';
import { operation } from './operation.js';
import { decided } from './results.js';

export const BUDGET_OPERATIONS = {
  'budget-show': operation('budget-show', (workspace, input) =>
    showBudget(onRun(workspace, input, { orLatest: true })),
  ),

  'budget-raise': operation('budget-raise', async (workspace, { usd, stage, tokens, note, ...input }) => {
    const options = onRun(workspace, input);
    const raised = await raiseBudget({ ...options, usd, stage, tokens, note, unmeteredTurns: input.unmetered_turns });
    return decided(options, { ...(await showBudget(options)), ...raised });
  }),
};
