import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { findProgram } from './find-program.js';
import type { ProcessOptions } from './types.js';

/** The system says ENOENT alike for a missing folder, program and interpreter; this tells them apart. */
export function whyNotStarted({ argv: [program = ''], cwd, env }: ProcessOptions, code: string | undefined): string {
  if (!existsSync(cwd) || !statSync(cwd).isDirectory()) return `the folder ${cwd} does not exist`;
  if (code === 'EACCES') return 'it is not executable (chmod +x makes it so)';
  if (code !== 'ENOENT') return `the system refused it (${code ?? 'invalid arguments'})`;
  if (findProgram(program, { env, cwd })) {
    return 'the interpreter on its #! line was not found, or that line ends in CRLF';
  }
  return program.includes('/') ? `${resolve(cwd, program)} was not found` : 'it was not found on PATH';
}

/** The error that the system would give for starting the program, as far as a look at its file tells. */
export function startErrorOf({ argv: [program = ''], cwd, env }: ProcessOptions): string | undefined {
  if (!existsSync(cwd)) return 'ENOENT';
  if (findProgram(program, { env, cwd })) return undefined;
  return program.includes('/') && existsSync(resolve(cwd, program)) ? 'EACCES' : 'ENOENT';
}
