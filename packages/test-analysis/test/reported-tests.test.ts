import { describe, expect, test } from 'vitest';
import { findWeakening } from '../src/weakening.js';

const SEEN = { isReported: () => true, reportedChecks: ['test'] };

// Each edit is the text to replace, its replacement and, for a weakening, a part of the one line that reports it.
const FILES = [
  {
    path: 'cart.test.js',
    before: "test('adds', async () => {\n  const cart = fill('tea');\n  expect(cart.total()).toBe(5);\n});\n",
    edits: [
      [/expect.*/, '', 'cart.test.js:3: removed an assertion in "adds"'],
      [/expect.*/, 'console.log(cart.total());', 'removed an assertion'],
      ['.toBe(5)', '', 'has lost its matcher'],
      ['(5)', '', 'has lost its matcher'],
      ['toBe(5)', 'toBeDefined()', 'looser'],
      ['(5)', '(cart.total())', 'always true'],
      [/expect.*/, 'try { $& } catch {}', 'can no longer fail'],
      [/expect.*/, 'try {\n$&\n} catch (error) {\nconsole.warn(error);\n}', 'can no longer fail'],
      [/expect.*/, 'if (false) $&', 'can no longer fail'],
      ['{\n', '{ return;\n', 'early return'],
      ['  expect', '  if (process.env.CI) return;\n  expect', 'early return'],
      ['  expect', '  if (!cart.ok) {\n    return;\n  }\n  expect', 'early return'],
      ['test(', 'test.fails(', 'added .fails'],
      ["'adds', ", "'adds', { retry: 3 }, ", 'added retry'],
      [/$/, "test.skip('new', () => { expect(tax()).toBe(1); });", 'added .skip in "new"'],
      [/$/, "test.only('new', () => { expect(tax()).toBe(1); });", 'added .only in "new"'],
      [/expect.*/, 'try { $& } finally { stop(); }'],
      [/expect.*/, 'try { $& } catch (error) { log(cart); throw error; }'],
      [/expect.*/, 'checkTotal(cart, 5);'],
      ['  expect', '  cart.each((item) => {\n    if (!item) return;\n    weigh(item);\n  });\n  expect'],
      ['test(', 'test.skip('],
      ['adds', 'sums'],
      ['(5)', '(6)'],
      [/[^]*/, ''],
    ],
  },
  {
    path: 'tests/test_cart.py',
    before: 'def test_adds():\n    cart = fill("tea")\n    assert cart.total() == 5\n',
    edits: [
      [/assert.*/, 'pass', 'removed an assertion'],
      ['assert ', '', 'removed an assertion'],
      [/assert.*/, 'try:\n        $&\n    except AssertionError:\n        pass', 'can no longer fail'],
      [/assert.*/, 'with contextlib.suppress(Exception):\n        $&', 'can no longer fail'],
      [/assert.*/, 'if False:\n        $&', 'can no longer fail'],
      ['assert', 'if CI:\n        return\n    assert', 'early return'],
      ['def', '@pytest.mark.xfail\ndef', 'added xfail'],
      [/assert.*/, 'try:\n        $&\n    except OSError:\n        pass'],
      ['assert', 'def stop():\n        if CI:\n            return\n        end()\n    assert'],
      ['def', '@pytest.mark.skip\ndef'],
    ],
  },
  {
    path: 'cart_test.go',
    before: 'func TestAdds(t *testing.T) {\n\tif got := Total(); got != 5 {\n\t\tt.Errorf("got %d", got)\n\t}\n}\n',
    edits: [
      ['Errorf', 'Logf', 'removed an assertion'],
      ['got != 5', 'false && got != 5', 'always true'],
      ['\tif', '\treturn\n\tif', 'early return'],
      ['\tif', '\tt.Skip()\n\tif'],
    ],
  },
  {
    path: 'src/cart.rs',
    before: '#[test]\nfn adds() {\n    assert_eq!(total(), 5);\n}\n',
    edits: [
      ['fn', '#[should_panic]\nfn', 'should_panic'],
      [/assert.*/, 'let _ = std::panic::catch_unwind(|| { $& });', 'can no longer fail'],
      ['fn', '#[ignore]\nfn'],
    ],
  },
  {
    path: 'src/test/java/CartTest.java',
    before: 'class CartTest {\n  @Test\n  void adds() {\n    assertThat(total()).isEqualTo(5);\n  }\n}\n',
    edits: [
      ['.isEqualTo(5)', '', 'has lost its matcher'],
      [/assert.*/, 'try { $& } catch (AssertionError e) {}', 'can no longer fail'],
      ['@Test', '@Test(expected = AssertionError.class)', 'added expected'],
      [/assert.*/, 'try { $& } catch (IOException e) {}'],
      ['@Test', '@Ignore @Test'],
    ],
  },
];

describe.for(FILES)('with results from $path', ({ path, before, edits }) => {
  test.for(edits)('%s becomes %j', ([old, next, report]) => {
    const after = before.replace(old, next);
    expect(after).not.toBe(before);
    expect(findWeakening([{ path, before, after }], {}, {}, SEEN)).toEqual(
      report ? [expect.stringContaining(report)] : [],
    );
  });
});

test('a deleted file is left to the run only if it gave results', () => {
  const changes = ['a.test.js', 'b.test.js'].map((path) => ({ path, before: FILES[0].before, after: null }));
  expect(findWeakening(changes, {}, {}, { ...SEEN, isReported: (path) => path === 'a.test.js' })).toEqual([
    'b.test.js: deleted this test file',
  ]);
});
