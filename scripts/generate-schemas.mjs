// Writes schemas/src/generated: the types, the precompiled validators and the self-contained result schemas.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { buildSync } from 'esbuild';
import { compile } from 'json-schema-to-typescript';

const folder = join(import.meta.dirname, '../schemas');
const generated = join(folder, 'src/generated');
const SUFFIX = '.schema.json';
/** Schemas whose properties are validated one at a time. */
const TABLES = ['operation-inputs', 'event-payloads'];

const schemas = new Map(
  readdirSync(folder)
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => [file.slice(0, -SUFFIX.length), JSON.parse(readFileSync(join(folder, file), 'utf8'))]),
);
const names = [...schemas.keys()];
const identifier = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const rewrite = (schema, change) =>
  JSON.parse(JSON.stringify(schema), (_, node) => (node?.constructor === Object ? change(node) : node));
const body = ({ $schema: _, $id: __, ...rest }) => rest;

// Validation fills defaults in, so a key that has one is always there for the code.
function forTypes(name) {
  return rewrite(body(schemas.get(name)), (node) => {
    if (node.$ref) {
      // A stage's id is a `StageId` to programs. Only a read-only run has others.
      const [file, pointer = ''] = node.$ref.replace('storedStageId', 'stageId').split('#');
      return { $ref: `#/$defs/${file ? file.slice(0, -SUFFIX.length) : name}${pointer}` };
    }
    if (node.type === undefined || !node.properties) return node;
    const defaulted = Object.keys(node.properties).filter((key) => 'default' in node.properties[key]);
    return { ...node, required: [...(node.required ?? []), ...defaulted] };
  });
}

function types() {
  const all = {
    description: 'The type of each schema, by the name that `validate` takes.',
    type: 'object',
    required: names,
    properties: Object.fromEntries(names.map((name) => [name, { $ref: `#/$defs/${name}` }])),
    $defs: Object.fromEntries(names.map((name) => [name, forTypes(name)])),
  };
  return compile(all, 'Shapes', { additionalProperties: false, ignoreMinAndMaxItems: true, bannerComment: '' });
}

// Every command loads the validators, and ajv embeds the schemas in them. So the prose is left out, and each entry of
// a table becomes a function of its own, which V8 compiles only when that operation or event occurs.
function forValidator(name) {
  const schema = withoutProse(schemas.get(name));
  if (!TABLES.includes(name)) return schema;
  const references = Object.keys(schema.properties).map((key) => [key, { $ref: `#/$defs/entries/$defs/${key}` }]);
  const $defs = { ...schema.$defs, entries: { $defs: schema.properties } };
  return { ...schema, $defs, properties: Object.fromEntries(references) };
}

// A default is data, in which `title` may be a key like any other.
function withoutProse(schema) {
  const isProse = (key, value) => ['title', 'description'].includes(key) && typeof value === 'string';
  if (Array.isArray(schema)) return schema.map(withoutProse);
  if (schema?.constructor !== Object) return schema;
  const kept = Object.entries(schema).filter(([key, value]) => !isProse(key, value));
  return Object.fromEntries(kept.map(([key, value]) => [key, key === 'default' ? value : withoutProse(value)]));
}

// Bundled, because ajv's output requires its runtime helpers even as an ES module.
function validators() {
  const ajv = new Ajv({
    schemas: names.map(forValidator),
    code: { source: true, esm: true },
    allErrors: true,
    allowUnionTypes: true,
    useDefaults: true,
    inlineRefs: false,
    messages: false,
  });
  const code = standaloneCode(ajv, Object.fromEntries(names.map((name) => [identifier(name), name + SUFFIX])));
  const contents = `${code}\nexport const table = {${names.map((name) => `'${name}': ${identifier(name)}`).join()}};`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const script = outputFiles[0].text.replace(/^export \{[^}]*\};\n$/m, '');
  return `// @ts-nocheck\n${script}export const validators: Record<string, unknown> = table;\n`;
}

// An agent or a front end gets one schema, so references are written out.
function inline(name, schema = body(schemas.get(name))) {
  return rewrite(schema, (node) => {
    if (!node.$ref) return node;
    const [file, pointer = ''] = node.$ref.split('#');
    const other = file ? file.slice(0, -SUFFIX.length) : name;
    return inline(
      other,
      pointer
        .split('/')
        .slice(1)
        .reduce((part, key) => part[key], body(schemas.get(other))),
    );
  });
}

// Those of the state files, and all that they refer to.
function editorSchemas() {
  const needed = new Set(['workspace', 'facts', 'run', 'budget']);
  for (const name of needed) {
    for (const [, other] of JSON.stringify(schemas.get(name)).matchAll(/"\$ref":"([\w-]+)\.schema/g)) needed.add(other);
  }
  return Object.fromEntries([...needed].map((name) => [name, schemas.get(name)]));
}

const roles = names.flatMap((name) => /^(.+)-result$/.exec(name)?.[1] ?? []);
const resultSchemas = Object.fromEntries(roles.map((role) => [role, inline(`${role}-result`)]));
mkdirSync(generated, { recursive: true });
const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
writeFileSync(
  join(generated, 'version.ts'),
  `/** The version of tldrx. All of its packages are released together. */\nexport const VERSION: string = '${version}';\n`,
);
writeFileSync(
  join(generated, 'editor-schemas.ts'),
  `export const editorSchemas: Record<string, object> = ${JSON.stringify(editorSchemas())};\n`,
);
writeFileSync(
  join(generated, 'event-types.ts'),
  `export const EVENT_TYPES = ${JSON.stringify(Object.keys(schemas.get('event-payloads').properties))} as const;\n`,
);
writeFileSync(
  join(generated, 'input-schemas.ts'),
  `export const inputSchemas: Record<string, { description: string }> = ${JSON.stringify(inline('operation-inputs').properties)} as never;\n`,
);
writeFileSync(join(generated, 'types.ts'), await types());
writeFileSync(join(generated, 'validators.ts'), validators());
writeFileSync(
  join(generated, 'result-schemas.ts'),
  `/** The schema of each role's result, with its references written out. */\nexport const resultSchemas: Record<'${roles.join("' | '")}', object> = ${JSON.stringify(resultSchemas)};\n`,
);
