import { listFirst } from '@tldrx/utils';
import type { Knowledge } from '@tldrx/workspace';
import { bytesOf, type Cut, firstBytes, tailOf } from './cuts.js';

export const DEFAULT_KNOWLEDGE_BYTES = 24_000;
/** Less than this of a file says too little to be worth its heading. */
const LEAST_USEFUL_BYTES = 300;

export interface FittedKnowledge {
  pieces: Knowledge[];
  /** The files that got no room at all. */
  leftOut: string;
  cuts: Cut[];
}

/** Room goes out in order of relevance. No file gets over a third at first, so a long one cannot crowd out the rest. */
function shareOut(sizes: number[], budget: number): number[] {
  let left = budget;
  const shares = sizes.map(() => 0);
  for (const cap of [Math.floor(budget / 3), budget]) {
    for (const [index, size] of sizes.entries()) {
      const had = shares[index] ?? 0;
      const share = Math.min(size, cap, had + left);
      if (share < Math.min(size, LEAST_USEFUL_BYTES)) continue;
      left -= share - had;
      shares[index] = share;
    }
  }
  return shares;
}

/** Fits the experts, conventions and map into a budget. It depends on nothing but the files, so it repeats exactly. */
export function fitKnowledge(all: readonly Knowledge[], budget: number): FittedKnowledge {
  const shares = shareOut(
    all.map(({ text }) => bytesOf(text)),
    budget,
  );
  const fitted = all.map((piece, index) => {
    // Lessons are appended, so the newest are at the end.
    const isLessons = piece.path.endsWith('/lessons.md');
    const kept = (isLessons ? tailOf : firstBytes)(piece.text, shares[index] ?? 0);
    const cut = { what: piece.path, kept: bytesOf(kept), of: bytesOf(piece.text), unit: 'bytes' } as const;
    if (kept === piece.text) return { piece, cut: null };
    const mark = `[cut for size: ${isLessons ? 'the oldest' : 'the last'} ${cut.of - cut.kept} of ${cut.of} bytes]`;
    return { piece: kept ? { ...piece, text: isLessons ? `${mark}\n${kept}` : `${kept}\n${mark}` } : null, cut };
  });
  const cuts = fitted.flatMap(({ cut }) => cut ?? []);
  return {
    pieces: fitted.flatMap(({ piece }) => piece ?? []),
    leftOut: listFirst(cuts.filter(({ kept }) => kept === 0).map(({ what }) => what)),
    cuts,
  };
}
