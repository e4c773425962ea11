import { expect, test } from 'vitest';
import { hasQuote } from '../../src/core/quotes.js';

const TEXT = '\uFEFFconst a = {\r\n  cents: 1,\r\n};\r\nx = 1\r\n\r\n\r\nexport default a;\r\n';

test.each([
  ['export default a', null, true],
  ['const a = { cents: 1, };', 1, true],
  ['export default a', 6, true],
  ['export default a', 1, false],
  ['export default b', null, false],
  ['x = 1', 4, true],
  ['cents', 2, false],
  ['};', 3, false],
  [' ', null, false],
])('%j at line %s: %s', (quote, line, isFound) => {
  expect(hasQuote(TEXT, quote, { first: line, last: line })).toBe(isFound);
});
