/**
 * Whether a sweep of faults covers every write, and a matrix of other programs every program. `.ci/run` asks for that;
 * `npm test` alone takes a sample of each.
 */
export const IS_FULL = process.env.TLDRX_TEST_FULL === '1';
