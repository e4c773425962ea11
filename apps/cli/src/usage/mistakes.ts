import { shellLine } from '@tldrx/run-command';
import { printable } from '@tldrx/utils';
import { distance } from 'fastest-levenshtein';
import { COMMANDS } from '../commands.js';
import type { Problem } from '../terminal/problem.js';
import { COMMAND_IDS, commandsUnder, flagsOf, type Invocation, nameOf } from './invocation.js';

const NEAR = 2;

/** How many slips lie between what was typed and a name. Leaving off its end counts as one. */
function slips(typed: string, name: string): number {
  if (name === '') return Infinity;
  const edits = distance(typed.toLowerCase(), name);
  if (typed.length > 2 && name.startsWith(typed)) return Math.min(edits, 1);
  return edits < typed.length - 1 ? edits : Infinity;
}

function nearest<Guess extends { slips: number }>(guesses: Guess[]): Guess[] {
  const least = Math.min(NEAR, ...guesses.map((guess) => guess.slips));
  return guesses.filter((guess) => guess.slips === least);
}

const usage = (message: string, fix: string[]): Problem => ({
  code: 'usage',
  message,
  fix: shellLine(['tldrx', ...fix]),
});

/** The words name no command. A command is near in whole, or without its first word: `status` for `run status`. */
export function unknownCommand({ words, rest }: Invocation): Problem {
  if (words.join(' ') === 'version')
    return usage('there is no command "version". Did you mean --version?', ['--version', ...rest]);
  const topic = words.filter((_, at) => commandsUnder(words.slice(0, at + 1)).length > 0);
  if (topic.length === words.length) {
    const choices = commandsUnder(words).map(nameOf).join(', ');
    return usage(`"${words.join(' ')}" is only the start of a command: ${choices}`, [...topic, '--help']);
  }
  const guesses = nearest(
    COMMAND_IDS.flatMap((id) => {
      const name = id.split(':');
      return [
        { name, used: name.length, slips: slips(words.slice(0, name.length).join(' '), name.join(' ')) },
        { name, used: 1, slips: slips(words[0]?.replace(/\W/g, ' ') ?? '', name.join(' ')) },
        { name, used: 1, slips: slips(words[0] ?? '', name.slice(1).join(' ')) },
      ].filter(({ used }) => used > topic.length);
    }),
  );
  const names = [...new Set(guesses.map(({ name }) => `"${name.join(' ')}"`))];
  const [guess] = guesses;
  const unknown = `there is no command "${words.slice(0, Math.max(topic.length + 1, guess?.used ?? 0)).join(' ')}"`;
  if (!guess) return usage(unknown, [...topic, '--help']);
  const fix = names.length > 1 ? [...topic, '--help'] : [...guess.name, ...words.slice(guess.used), ...rest];
  return usage(`${unknown}. Did you mean ${names.join(' or ')}?`, fix);
}

/** What oclif's parser refused, with the corrected line where a flag is misspelt, and otherwise an example. */
export function wrongUsage(error: Error & { flags?: string[] }, { id, words, rest }: Invocation): Problem {
  const typed = error.flags?.[0];
  const help = [...words, '--help'];
  if (typed === undefined) {
    const message = printable(error.message)
      .replace(/\s*See more help with --help/g, '')
      .replace(/^The following errors? occurred:\s*/, '')
      .replace(/(?<=Missing required flag )/g, '--');
    return usage(id ? `${message}\nExample: ${COMMANDS[id].examples[0] as string}` : message, help);
  }
  const [flag = ''] = typed.split('=');
  const unknown = id ? `${nameOf(id)} has no flag ${flag}` : `there is no flag ${flag}`;
  const names = [...Object.keys(flagsOf(id)), 'help', ...(id ? [] : ['version'])];
  const guesses = nearest(names.map((name) => ({ name: `--${name}`, slips: slips(flag.replace(/^-+/, ''), name) })));
  const [guess, other] = guesses;
  if (!guess) return usage(unknown, help);
  const corrected = rest.map((word) => (word === typed ? guess.name + typed.slice(flag.length) : word));
  const meant = guesses.map(({ name }) => name).join(' or ');
  return usage(`${unknown}. Did you mean ${meant}?`, other ? help : [...words, ...corrected]);
}
