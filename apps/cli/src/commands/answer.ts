import { type Output, TldrxCommand } from '../command.js';
import { continueFlag, deciderFlag, requiredArg, runFlag } from '../flags.js';
import { afterDecision } from '../outputs.js';

export class Answer extends TldrxCommand {
  static override summary = 'Answer an open question, or override a recalled answer. The answer becomes a fact.';
  static override examples = [
    'tldrx answer Q1 B --decided-by owner',
    'tldrx answer Q2 "Only for signed-in users" --continue',
  ];
  static override strict = false;
  static override args = { question: requiredArg('Such as Q1.'), answer: requiredArg('A letter, or your own words.') };
  static override flags = { ...runFlag, 'decided-by': deciderFlag(), continue: continueFlag };

  protected async perform(): Promise<Output> {
    const { args, argv, flags } = await this.parse(Answer);
    const { operations } = await import('@tldrx/stage-runner');
    const context = await this.live(flags);
    const answer = (argv as string[]).slice(1).join(' ');
    const result = await operations.answer.run(context, {
      run: flags.run,
      question: args.question,
      answer,
      decided_by: flags['decided-by'],
    });
    const text = `${result.question} ${result.changed ? 'answered' : 'already has this answer'}: ${result.answer}${result.fact ? ` (fact ${result.fact})` : ''}`;
    return afterDecision(context, { json: result, text }, flags);
  }
}
