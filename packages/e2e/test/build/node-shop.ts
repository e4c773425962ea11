import { type Files, tempDir } from '@tldrx/testkit';
import { type ShopOptions, shopRun, story } from '../support/shop.js';

export const PRICE = 'exports.price = (units) => units * 5;\n';
export const BULK = 'exports.price = (units) => (units >= 10 ? units * 4 : units * 5);\n';

/** A file of node:test tests, each a title and its body. */
export const suite = (tests: Record<string, string>, top = '') =>
  [
    "const assert = require('node:assert');",
    "const { test } = require('node:test');",
    "const { price } = require('../src/price.js');",
    top,
    ...Object.entries(tests).map(([title, body]) => `test('${title}', (t) => {\n  ${body};\n});`),
    '',
  ].join('\n');

export const OLD_TESTS = { 'one unit': 'assert.equal(price(1), 5)', 'no units': 'assert.strictEqual(price(0), 0)' };
export const BULK_TEST = { 'ten units are cheaper': 'assert.equal(price(10), 40)' };

/** The files of the bulk discount done well, and some more. */
export const bulk = (more: Record<string, string | null> = {}) => ({
  'src/price.js': BULK,
  'test/bulk.test.js': suite(BULK_TEST),
  ...more,
});

/** The body of a test that fails the first time that it runs with `when` true, wherever that is. */
export function failsOnce(when = 'true') {
  const mark = JSON.stringify(`${tempDir()}/failed`);
  return `const fs = require('node:fs'); if (${when} && !fs.existsSync(${mark})) { fs.writeFileSync(${mark}, ''); assert.fail('late'); }`;
}

export function nodeShop(options: ShopOptions = {}): ShopOptions {
  const files: Files = { 'src/price.js': PRICE, 'test/price.test.js': suite(OLD_TESTS), ...options.files };
  const script = { plan: { result: { stories: [story('S1', { touches: [] })] } }, ...options.script };
  return { ...options, files, script, repo: { commands: { test: 'node --test' }, ...options.repo } };
}

export const nodeRun = (options: ShopOptions = {}, flags = '--scope quick') => shopRun(flags, nodeShop(options));
