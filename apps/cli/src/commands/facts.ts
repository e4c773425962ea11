import { Flags } from '@oclif/core';
import { type Output, TldrxCommand } from '../command.js';
import { deciderFlag, noteFlag, optionalArg, requiredArg } from '../flags.js';

const duringRun = {
  run: Flags.string({
    summary: 'The run during which it was decided; by default the only open one, if any.',
    helpValue: '<id>',
  }),
};

export class FactsAdd extends TldrxCommand {
  static override summary = 'Record a decision that later prompts will carry.';
  static override examples = ['tldrx facts add "Prices are in cents" --area pricing --decided-by owner'];
  static override args = { text: requiredArg('The fact, in quotes.') };
  static override flags = {
    area: Flags.string({ summary: 'A word or two, such as pricing.', default: 'general' }),
    'decided-by': deciderFlag({ required: true }),
    ...duringRun,
  };

  protected async perform(): Promise<Output> {
    const { args, flags } = await this.parse(FactsAdd);
    const { operations } = await import('@tldrx/stage-runner');
    const { describeFact } = await import('@tldrx/stage-runner/internal');
    const input = { run: flags.run, text: args.text, area: flags.area, decided_by: flags['decided-by'] };
    const json = await operations['facts-add'].run(this.context(flags), input);
    return { json, text: describeFact(json.fact) };
  }
}

export class FactsList extends TldrxCommand {
  static override summary = 'List the facts that hold, each with who decided it.';
  static override examples = ['tldrx facts list', 'tldrx facts list rounding --area pricing', 'tldrx facts list --all'];
  static override args = { words: optionalArg('The same as --text.') };
  static override flags = {
    area: Flags.string({ summary: 'Only this area.' }),
    text: Flags.string({ summary: 'Only facts with all of these words, whatever their case and accents.' }),
    all: Flags.boolean({ summary: 'Superseded and retired facts too.' }),
  };

  protected async perform(): Promise<Output> {
    const { args, flags } = await this.parse(FactsList);
    const { operations } = await import('@tldrx/stage-runner');
    const { describeFact } = await import('@tldrx/stage-runner/internal');
    const text = [args.words, flags.text].join(' ').trim();
    const json = await operations['facts-list'].run(this.context(flags), {
      area: flags.area,
      text,
      all: flags.all,
    });
    const none = text || flags.area !== undefined ? 'No fact matches.' : 'No fact yet.';
    return { json, text: json.facts.map(describeFact).join('\n') || none };
  }
}

export class FactsSupersede extends TldrxCommand {
  static override summary = 'Replace a fact with a new one. The old one stays on record.';
  static override examples = ['tldrx facts supersede F012 "Prices are in whole dollars" --decided-by owner'];
  static override args = { id: requiredArg('Such as F012.'), text: requiredArg('What holds now, in quotes.') };
  static override flags = { 'decided-by': deciderFlag({ required: true }), ...duringRun };

  protected async perform(): Promise<Output> {
    const { args, flags } = await this.parse(FactsSupersede);
    const { operations } = await import('@tldrx/stage-runner');
    const { describeFact } = await import('@tldrx/stage-runner/internal');
    const input = { run: flags.run, fact: args.id, text: args.text, decided_by: flags['decided-by'] };
    const result = await operations['facts-supersede'].run(this.context(flags), input);
    const { fact, changed } = result;
    return {
      json: result,
      text: `${fact.supersedes} ${changed ? 'is' : 'was already'} superseded by ${describeFact(fact)}`,
    };
  }
}

export class FactsRetire extends TldrxCommand {
  static override summary = 'End a fact with nothing in its place. It stays on record.';
  static override examples = ['tldrx facts retire F012 --note "the shop no longer has guests"'];
  static override args = { id: requiredArg('Such as F012.') };
  static override flags = { note: noteFlag('Why it no longer holds.'), ...duringRun };

  protected async perform(): Promise<Output> {
    const { args, flags } = await this.parse(FactsRetire);
    const { operations } = await import('@tldrx/stage-runner');
    const { describeFact } = await import('@tldrx/stage-runner/internal');
    const input = { run: flags.run, fact: args.id, note: flags.note };
    const result = await operations['facts-retire'].run(this.context(flags), input);
    return { json: result, text: `${result.changed ? 'Retired' : 'Already retired'}: ${describeFact(result.fact)}` };
  }
}
