import { formatUsd, sumUsd } from '@tldrx/budget';
import type { Draft } from '../draft.js';
import { phaseCeiling } from '../money/ceilings.js';
import { describeSpend, heldUsd } from '../money/lost-cost.js';
import { formatTokens, spentTokens } from '../money/tokens.js';
import { stagesOf } from '../rows.js';
import { spendOf } from '../spend.js';
import { changeStage } from './change-row.js';

/** Warns once for each ceiling: when the run nears one of its own, and when a stage passes its share. */
export function warnAboutSpend(draft: Draft): void {
  const { run, budget } = draft;
  const spent = spendOf(run).usd;
  const counted = sumUsd([spent, heldUsd(run)]);
  for (const stage of stagesOf(run)) {
    const share = phaseCeiling(draft, stage);
    const { usd } = spendOf(stage);
    if (stage.borrowing || share === undefined || usd <= share) continue;
    changeStage(stage, { type: 'borrowing', borrowing: true });
    const left = Math.max(0, sumUsd([budget.ceiling_usd, -counted]));
    const borrows = budget.on_exceed === 'warn' ? `; it borrows from the run, which has ${formatUsd(left)} left` : '';
    draft.announce(
      'budget.warned',
      `the ${stage.id} stage has spent ${formatUsd(usd)}, past its ${formatUsd(share)} share${borrows}`,
      {
        stage: stage.id,
        payload: { of: 'stage', spent_usd: usd, ceiling_usd: share },
      },
    );
  }
  const isNear = (used: number, ceiling: number): boolean =>
    used > 0 && used >= sumUsd([(ceiling * budget.warn_at_pct) / 100]);
  const payload = { of: 'run', spent_usd: spent, ceiling_usd: budget.ceiling_usd } as const;
  const part = `${budget.warn_at_pct}% or more of its`;
  if (isNear(counted, budget.ceiling_usd) && run.warned_at_usd !== budget.ceiling_usd) {
    run.warned_at_usd = budget.ceiling_usd;
    const used = describeSpend(run);
    draft.announce('budget.warned', `the run ${used}, ${part} ${formatUsd(budget.ceiling_usd)} ceiling`, { payload });
  }
  const tokens = spentTokens(run);
  if (isNear(tokens, budget.ceiling_tokens) && run.warned_at_tokens !== budget.ceiling_tokens) {
    run.warned_at_tokens = budget.ceiling_tokens;
    const message = `the run's unmetered turns have used ${formatTokens(tokens)} tokens, ${part} ceiling of ${formatTokens(budget.ceiling_tokens)}`;
    draft.announce('budget.warned', message, { payload: { ...payload, of: 'tokens' } });
  }
}
