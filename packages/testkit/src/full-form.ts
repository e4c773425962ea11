import { test } from 'vitest';

/**
 * Whether a sweep of faults covers every write, and a matrix of other programs every program. `.ci/run` asks for that;
 * any other run takes a sample of each.
 */
export const IS_FULL = process.env.TLDRX_TEST_FULL === '1';

// Only `npm test` asks for the short form, so vitest by itself runs every test of a file.
const IS_SHORT = process.env.TLDRX_TEST_SHORT === '1' && !IS_FULL;

const leaveOut = (): void => {};
const noTest = Object.assign(() => {}, { each: () => leaveOut, for: () => leaveOut });

/**
 * `test`, for a slow one whose main path another test takes too. The short form leaves it out. It is not skipped,
 * because a skip means that a program is missing.
 */
export const fullTest: Pick<typeof test, 'each' | 'for'> & ((...args: Parameters<typeof test>) => void) = IS_SHORT
  ? noTest
  : test;

/** The same for rows of a table: `test.each([first, ...fullRows([second, third])])`. */
export const fullRows = <Row>(rows: Row[]): Row[] => (IS_SHORT ? [] : rows);
