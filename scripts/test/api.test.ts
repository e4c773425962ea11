import { describe, expect, test } from 'vitest';
import { tempDir, writeFiles } from '../../packages/testkit/src/index.js';
import { describeCommands } from '../api/commands.mjs';
import { losses } from '../api/losses.mjs';
import { describeSchemas } from '../api/schemas.mjs';
import { shownNames, unshownExports } from '../api/shown.mjs';
import { describeTypes } from '../api/types.mjs';

/** What is lost when `from` becomes `to` in the text that `read` describes. */
const lostBy = (text: string, read) => (from: string, to: string) => {
  expect(text).toContain(from);
  return losses(read(text), read(text.replaceAll(from, to)));
};

describe('types', () => {
  const source = `
    interface Options { root: string; mode?: 'fast' | 'slow'; onStep?: (step: { id: string }) => void }
    interface View { id: string; parts: View[]; state: { kind: 'open'; since: Date } | { kind: 'done' } }
    /** Opens. */
    export async function open(options: Options, tries = 1): Promise<View> { throw options; }
    export function print(view: View): string { return view.id; }`;
  const read = (text: string) => {
    const root = tempDir();
    writeFiles(root, { 'packages/shop/package.json': '{"type": "module"}', 'packages/shop/src/index.ts': text });
    return describeTypes(root);
  };
  const withView = () => read(source.replace('interface View', 'export interface View'));

  test.each([
    ['export function print', 'function print', 'shop.print is gone'],
    ["mode?: 'fast' | 'slow';", '', 'shop.open(1).mode is gone'],
    [" | 'slow'", '', 'shop.open(1).mode is no longer "slow"'],
    ['mode?', 'mode', 'shop.open(1).mode is newly required'],
    ['root: string', 'root: string; env: object', 'shop.open(1).env is newly required'],
    ['tries = 1', 'tries: number', 'shop.open(2) is newly required'],
    ['root: string', 'root: number', 'shop.open(1).root is no longer string'],
    ["kind: 'open'", 'kind: string', 'shop.open()<Promise>.state.kind may now be string'],
    ['View { id: string', 'View { id: string | null', 'shop.open()<Promise>.id may now be null'],
    ['parts:', 'parts?:', 'shop.open()<Promise>.parts may now be missing'],
    ['; since: Date', '', 'shop.open()<Promise>.state.since is gone'],
    ['step: { id: string }', 'step: { id?: string }', 'shop.open(1).onStep(1).id may now be missing'],
  ])('%s to %s is a loss', (from, to, loss) => expect(lostBy(source, read)(from, to)).toContain(loss));

  test.each([
    ['/** Opens. */', 'export const more = 1;'],
    ['root: string', 'root?: string; env?: object'],
    ["'slow'", "'slow' | 'safe'"],
    ['tries = 1', 'tries = 1, more?: string'],
    ['parts: View[]', 'parts: View[]; title: string'],
    ['step: { id: string }', 'step: { id: string; at: Date }, index: number'],
    ['Options', 'OpenOptions'],
  ])('%s to %s is none', (from, to) => expect(lostBy(source, read)(from, to)).toEqual([]));

  test.each([
    ['packages/shop/README.md', '`open` and `print`', []],
    ['packages/shop/README.md', 'Call `open`, then print it.', ['shop.print']],
    ['packages/other/README.md', '`open` and `print`', ['shop.View', 'shop.open', 'shop.print']],
    ['docs/shop.md', "import { print } from '@tldrx/shop';", ['shop.open']],
  ])('%s with %s leaves %j unshown', (path, text, unshown) => {
    const root = tempDir();
    writeFiles(root, { [path]: text });
    expect(unshownExports(withView(), shownNames(root)).toSorted()).toEqual(unshown);
  });

  test('an export with no doc comment is named', () => expect(read(source).undocumented).toEqual(['shop.print']));
});

describe('commands', () => {
  const text = `{"run:new": {"args": {"slug": {}}, "flags": {"scope": {"char": "s", "options": ["quick", "feature"]}}}}`;
  test.each([
    ['run:new', 'run:open', ['tldrx run new is gone']],
    ['"scope"', '"size"', ['tldrx run new(flags).--scope is gone']],
    ['"char": "s", ', '', ['tldrx run new(flags).-s is gone']],
    ['"slug": {}', '"slug": {"required": true}', ['tldrx run new(1) is newly required']],
    ['"flags": {', '"flags": {"note": {"required": true}, ', ['tldrx run new(flags).--note is newly required']],
    ['"slug": {}', '"slug": {"options": ["a"]}', ['tldrx run new(1) is no longer string']],
    ['"flags": {', '"flags": {"note": {}, ', []],
    ['"feature"', '"feature", "docs"', []],
  ])('%s to %s', (from, to, lost) =>
    expect(lostBy(text, (json) => describeCommands(JSON.parse(json)))(from, to)).toEqual(lost),
  );
});

describe('schemas', () => {
  const text = `{"type": "object", "required": ["id"], "properties": {"id": {"type": "string", "maxLength": 9}, "rows": {"type": "array",
    "items": {"$ref": "#/$defs/state"}}}, "$defs": {"state": {"enum": ["open", "done"]}}}`;
  test.each([
    ['run', '"rows"', '"lines"', ['run.schema.json.rows is gone']],
    ['run', ', "done"', '', ['run.schema.json.rows[] is no longer "done"']],
    ['run', '["id"]', '["id", "rows"]', ['run.schema.json.rows is newly required']],
    ['run', '["id"]', '[]', []],
    ['run', '"done"', '"done", "failed"', []],
    ['run', ': 9', ': 8', ['run.schema.json/id now has the maxLength 8']],
    ['run', ': 9', ': 10', []],
    ['run', '"maxLength": 9', '"pattern": "^a"', ['run.schema.json/id now has the pattern ^a']],
    ['pending', '["id"]', '["id", "rows"]', []],
    ['pending', '["id"]', '[]', ['pending.schema.json.id may now be missing']],
  ])('%s: %s to %s', (name, from, to, lost) => {
    const read = (json: string) => {
      const folder = tempDir();
      writeFiles(folder, { [`${name}.schema.json`]: json });
      return describeSchemas(folder);
    };
    expect(lostBy(text, read)(from, to)).toEqual(lost);
  });
});
