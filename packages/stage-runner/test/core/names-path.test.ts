import { expect, test } from 'vitest';
import { namesOutsidePath } from '../../src/core/stories/names-path.js';

test.each([
  ['package.json', '"api": "file:../api"', true],
  ['packages/web/package.json', '"file:../../../api"', true],
  ['test/api.sh', 'cat ../api/spec.json', true],
  ['src/ui/a.js', "import '../api';", false],
  ['src/ui/deep/a.js', "import '../../api';", false],
  ['package.json', '"file:../api-client"', false],
])('%s with %s', (file, text, isNamed) => {
  expect(namesOutsidePath(file, text, '../api', ['src/api.js', file])).toBe(isNamed);
});
