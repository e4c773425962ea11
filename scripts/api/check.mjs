// Fails when the interface has lost something that its snapshots hold, or an export is not documented.
import { join } from 'node:path';
import { shownNames, unshownExports } from './shown.mjs';
import { compareWithSnapshots } from './snapshots.mjs';

const shown = shownNames(join(import.meta.dirname, '../..'));

function undocumented(types) {
  return [
    ...types.undocumented.map((key) => `${key} has no doc comment`),
    ...unshownExports(types, shown).map((key) => `${key} is in no user doc: show it, or move it to internal.ts`),
  ];
}

for (const { name, now, lost } of compareWithSnapshots()) {
  const problems = [...lost, ...(name === 'types' ? undocumented(now) : [])];
  for (const problem of problems) console.error(problem);
  console.log(`Public ${name}: ${Object.keys(now.roots).length}, ${problems.length} problems`);
  if (problems.length > 0) process.exitCode = 1;
}
