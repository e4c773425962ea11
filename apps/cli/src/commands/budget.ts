import { Flags } from '@oclif/core';
import { type Output, TldrxCommand } from '../command.js';
import { noteFlag, optionalArg, runFlag, usdOf } from '../flags.js';
import { afterDecision } from '../outputs.js';
import { table } from '../terminal/output.js';

export class BudgetShow extends TldrxCommand {
  static override summary = "Show a run's ceilings, and what was spent against them.";
  static override examples = ['tldrx budget show'];
  static override flags = runFlag;

  protected async perform(): Promise<Output> {
    const { flags } = await this.parse(BudgetShow);
    const { operations } = await import('@tldrx/stage-runner');
    const { formatSpend, formatUsd } = await import('@tldrx/budget');
    const { formatTokens } = await import('@tldrx/stage-runner/internal');
    const budget = await operations['budget-show'].run(this.context(flags), { run: flags.run });
    const row = (name: string, of: (typeof budget.stages)[number] | typeof budget): string[] => [
      name,
      of.ceiling_usd === null ? 'not recorded' : formatUsd(of.ceiling_usd),
      formatSpend({ usd: of.spent_usd, unmetered_turns: of.unmetered_turns }),
    ];
    const lines = [
      table([['', 'ceiling', 'spent'], ...budget.stages.map((stage) => row(stage.id, stage)), row('run', budget)]),
      '',
      `${formatUsd(budget.left_usd)} is left to give${budget.reserved_usd > 0 ? `, and ${formatUsd(budget.reserved_usd)} is reserved` : ''}.`,
      `One turn gets at most ${formatUsd(budget.per_agent_max_usd ?? budget.ceiling_usd)}. A stage past its share ${budget.on_exceed === 'block' ? 'is refused' : 'borrows from the run'}.`,
      ...(budget.declared_usd > 0
        ? [`${formatUsd(budget.declared_usd)} of the spend was declared, not measured.`]
        : []),
      ...(budget.held_usd > 0
        ? [`${formatUsd(budget.held_usd)} is held for turns whose cost was lost: the most that they can have cost.`]
        : []),
      ...(budget.spent_tokens > 0
        ? [
            `Unmetered turns have used ${formatTokens(budget.spent_tokens)} of ${formatTokens(budget.ceiling_tokens)} tokens.`,
          ]
        : []),
      ...(budget.unmetered_turns > 0 ? [`Launching stops at ${budget.max_unmetered_turns} unmetered turns.`] : []),
    ];
    return { json: budget, text: lines.join('\n') };
  }
}

export class BudgetRaise extends TldrxCommand {
  static override summary = 'Raise a ceiling.';
  static override examples = ['tldrx budget raise 40 --note "two more stories"'];
  static override args = { usd: optionalArg('The new ceiling, not the amount to add.') };
  static override flags = {
    ...runFlag,
    note: noteFlag('Why.'),
    stage: Flags.string({ summary: "Raise this stage's share instead of the run's ceiling.", helpValue: '<stage>' }),
    'unmetered-turns': Flags.integer({ summary: 'The new max_unmetered_turns.', min: 0, helpValue: '<n>' }),
    tokens: Flags.integer({
      summary: 'The new ceiling in tokens, for turns that have no price.',
      min: 0,
      helpValue: '<n>',
    }),
  };

  protected async perform(): Promise<Output> {
    const { args, flags } = await this.parse(BudgetRaise);
    const { operations } = await import('@tldrx/stage-runner');
    const { parseStage } = await import('@tldrx/stage-runner/internal');
    const stage = flags.stage === undefined ? undefined : parseStage(flags.stage);
    const context = this.context(flags);
    const said: string[] = [];
    const json = await operations['budget-raise'].run(
      { ...context, onProgress: (progress) => progress.type === 'notice' && said.push(progress.message) },
      {
        run: flags.run,
        usd: await usdOf(args.usd),
        stage,
        unmetered_turns: flags['unmetered-turns'],
        tokens: flags.tokens,
        note: flags.note,
      },
    );
    return afterDecision(
      context,
      { json, text: said.join('\n') || 'That is the ceiling already; nothing changed.' },
      flags,
    );
  }
}
