import { type Command, type CommandLine, TldrxError } from '@tldrx/schemas';
import { parse } from 'shell-quote';
import { ASSIGNMENT, shellLine } from './shell-line.js';

const PIECE = /'[^']*'|"(?:\\.|[^"\\])*"|\\.|./gsu;
const EXPANSION = /`|\$[\w{(@*#?$!-]/;
const USE_A_SCRIPT =
  'Commands run without a shell. Put the line in a script and name that, or list its parts: {steps: ["first", "second"]}';

/** `problem` is the message without the line, for a caller that must not show it. */
export class InvalidCommand extends TldrxError {
  constructor(
    line: string,
    readonly problem: string,
    fix = USE_A_SCRIPT,
  ) {
    super('invalid-command', `The command ${JSON.stringify(line)} ${problem}`, { fix });
  }
}

/** What a shell would act on in this piece of the line, if anything. */
function shellSyntax(piece: string, startsWord: boolean, following: string): string | null {
  if (piece.startsWith('"') && piece.length > 1) {
    return EXPANSION.test(piece.replace(/\\./g, ' ')) ? 'a variable or a substitution' : null;
  }
  if (piece === '"' || piece === "'") return 'a quote that is never closed';
  if (piece === '\\') return 'a backslash at its end';
  if (piece === '`' || (piece === '$' && /[\w{(@*#?$!'"-]/.test(following))) return 'a variable or a substitution';
  if (/^[|&;<>()]$/.test(piece)) return `the shell operator ${piece}${following === piece ? piece : ''}`;
  if (startsWord && piece === '#') return 'a comment';
  if (startsWord && piece === '~' && following === '/') return 'a ~, which only a shell expands';
  return null;
}

// shell-quote drops variables, cuts at `#` and overlooks open quotes without a word, so the line is vetted first.
function split(text: string): string[] {
  const line = text.trim();
  if (/[\r\n]/.test(line)) throw new InvalidCommand(line, 'has more than one line');
  const pieces = line.match(PIECE) ?? [];
  const vetted = pieces.map((piece, index) => {
    const startsWord = /^\s$/.test(pieces[index - 1] ?? ' ');
    const syntax = shellSyntax(piece, startsWord, pieces[index + 1]?.[0] ?? '');
    if (syntax) throw new InvalidCommand(line, `has ${syntax}`);
    return /^[#$]$/.test(piece) ? `\\${piece}` : piece;
  });
  return parse(vetted.join('')).map((word) =>
    typeof word === 'string' ? word : (word as { pattern: string }).pattern,
  );
}

function toArgv(line: CommandLine): string[] {
  const argv = typeof line === 'string' ? split(line) : [...line];
  const [program, ...rest] = argv;
  if (!program) throw new InvalidCommand(shellLine(argv), 'names no program', 'Start it with the program to run');
  if (ASSIGNMENT.test(program)) {
    const name = program.slice(0, program.indexOf('='));
    const value = JSON.stringify(program.slice(name.length + 1));
    const fix = `Use env: {steps: [${JSON.stringify(shellLine(rest))}], env: {${name}: ${value}}}`;
    throw new InvalidCommand(argv.join(' '), `starts by setting ${name}, which only a shell can do`, fix);
  }
  return argv;
}

/** The long form of a command, whichever form it was written in. */
export function longForm(command: Command): Extract<Command, { steps: unknown }> {
  return typeof command === 'string' || Array.isArray(command) ? { steps: [command] } : command;
}

/** The argv of each step. Throws for anything that only a shell could run; globs stay literal text. */
export function commandSteps(command: Command): string[][] {
  return longForm(command).steps.map(toArgv);
}
