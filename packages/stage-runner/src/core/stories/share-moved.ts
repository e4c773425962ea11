/** A file that a story changed: around the story, and around a move of the epic. Null where it does not exist. */
export interface Versions {
  beforeStory: string | null;
  afterStory: string | null;
  beforeMove: string | null;
  afterMove: string | null;
}

// No line is read as this, so it stands for the file itself.
const EXISTS = ' ';

/** By their words and operators, so that a formatter changes no line. */
function countLines(text: string | null): Map<string, number> {
  const counts = new Map<string, number>(text === null ? [] : [[EXISTS, 1]]);
  for (const line of text?.split('\n') ?? []) {
    const words = line.replaceAll(/[\s"'`,;(){}[\]]/g, '');
    if (words) counts.set(words, (counts.get(words) ?? 0) + 1);
  }
  return counts;
}

/**
 * Of the lines that a story added or removed and that the epic still had so, the share that a move has undone; and of
 * the rest, the share that it has put back. History cannot tell: a revert keeps the commits, and a rebase the work.
 */
export function shareMoved(files: Versions[]): { undone: number; restored: number } {
  const lines = { on: 0, undone: 0, off: 0, restored: 0 };
  for (const file of files) {
    const [base, story] = [countLines(file.beforeStory), countLines(file.afterStory)];
    const [before, after] = [countLines(file.beforeMove), countLines(file.afterMove)];
    for (const line of new Set([...base.keys(), ...story.keys()])) {
      const step = (from: typeof base, to: typeof base): number =>
        Math.sign((to.get(line) ?? 0) - (from.get(line) ?? 0));
      const change = step(base, story);
      if (change === 0) continue;
      if (step(base, before) === change) {
        lines.on += 1;
        if (step(before, after) === -change) lines.undone += 1;
      } else {
        lines.off += 1;
        if (step(before, after) === change) lines.restored += 1;
      }
    }
  }
  return { undone: lines.undone / (lines.on || 1), restored: lines.restored / (lines.off || 1) };
}
