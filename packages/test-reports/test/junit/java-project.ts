import { join } from 'node:path';

/** Downloads are kept between runs, and out of the developer's home. */
export const CACHE = join(import.meta.dirname, '../../../../node_modules/.cache');

export const testClass = (module, name, body, annotation = '') => ({
  [`${module}/src/test/java/shop/${name}.java`]: `package shop;
import org.junit.*;
${annotation} public class ${name} { ${body} }
`,
});

/** Three modules: one with every kind of result, one that does not compile, and one whose test ends its JVM. */
export const MODULES = {
  ...testClass(
    'cart',
    'CartTest',
    `@Test public void adds() {}
     @Test public void removes() { Assert.fail("still there"); }
     @Ignore @Test public void later() {}`,
  ),
  ...testClass('cart', 'OffTest', '@Test public void any() {}', '@Ignore'),
  ...testClass(
    'cart',
    'SetUpTest',
    '@BeforeClass public static void open() { throw new IllegalStateException("closed"); } @Test public void any() {}',
  ),
  ...testClass('stock', 'StockTest', '@Test public void counts() { nowhere(); }'),
  ...testClass('pay', 'PayTest', '@Test public void exits() { System.exit(0); }'),
};
