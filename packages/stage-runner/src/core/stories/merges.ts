import type { StoryMerge } from '@tldrx/schemas';
import type { StoryRow } from '../row-types.js';

/** The work of a story that is on the epic. Release 0.1.0 recorded only the last, and only while it was done. */
export function mergesOf({ merges, status, base, commit }: StoryRow): StoryMerge[] {
  return merges ?? (status === 'done' && base && commit ? [{ base, commit }] : []);
}
