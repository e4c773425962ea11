import { posix } from 'node:path';
import { XMLParser } from 'fast-xml-parser';
import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import { parseJson } from './task-files.js';
import { isLiteral, isName, type Language, languageOf, textAt, tokenize } from './tokens.js';

/** One value of a config, under its keys joined by dots. A list gives one for each item. */
export interface Setting {
  key: string;
  value: string;
}

export const showSetting = ({ key, value }: Setting): string => `${key} = ${value}`;

function flatten(value: unknown, key = ''): Setting[] {
  if (Array.isArray(value)) return value.flatMap((item) => flatten(item, key));
  if (value === null || typeof value !== 'object') return [{ key, value: String(value).trim() }];
  // Maven names a plugin inside its element.
  const prefix = 'artifactId' in value ? `${key}.${String(value.artifactId)}` : key;
  return Object.entries(value).flatMap(([name, item]) => flatten(item, prefix ? `${prefix}.${name}` : name));
}

function iniSettings(text: string): Setting[] {
  let [section, key] = ['', ''];
  return text.split('\n').flatMap((line) => {
    if (/^\s*[#;]/.test(line)) return [];
    const [header, entry] = [/^\[(.*)\]/.exec(line), /^([\w.-]+)\s*[=:](.*)/.exec(line)];
    if (header) section = header[1] ?? '';
    if (entry) key = entry[1] ?? '';
    const values = header ? [] : ((entry?.[2] ?? line).match(/[^\s,]+/g) ?? []);
    return values.map((value) => ({ key: `${section}.${key}`, value }));
  });
}

/** The names and constants that stand after a `key:` or a `key =` in a config that is written as code. */
function codeSettings(text: string, language: Language): Setting[] {
  const tokens = tokenize(text, language);
  const keyIn = new Map<number, string>();
  const settings: Setting[] = [];
  for (let i = 0; i < tokens.length; i++) {
    const [word, parent] = [textAt(tokens, i), tokens[i]?.parent ?? -1];
    const outer = keyIn.get(tokens[parent]?.parent ?? -2) ?? '';
    const key = keyIn.get(parent) ?? outer;
    if (/^[([{]$/.test(word)) keyIn.set(parent, key);
    else if (word === ',' || word === ';') keyIn.set(parent, outer);
    else if (!isName(word) && !isLiteral(word)) continue;
    else if (/^[:=]$/.test(textAt(tokens, i + 1)) && textAt(tokens, i - 1) !== '?') {
      const name = word === 'exports' ? '' : word.replace(/^"/, '');
      keyIn.set(parent, [outer.slice(-200), name].filter(Boolean).join('.'));
    } else if (key) {
      const isDecimal = /^\d/.test(word) && textAt(tokens, i + 1) === '.';
      settings.push({ key, value: isDecimal ? `${word}.${textAt(tokens, i + 2)}` : word.replace(/^"/, '') });
      if (isDecimal) i += 2;
    }
  }
  return settings;
}

/** A file's settings, in whatever format its name says. Throws when it cannot be parsed. */
export function readSettings(source: string, path: string): Setting[] {
  const [text, name] = [source.replace(/^\uFEFF/, ''), posix.basename(path)];
  if (name === 'package.json') return flatten(parseJson(text));
  if (name.endsWith('.toml') || path.endsWith('.cargo/config')) return flatten(parseToml(text));
  if (/\.(?:ini|cfg|coveragerc|flake8)$/.test(name)) return iniSettings(text);
  if (/\.(?:xml|dist|\w\wproj|props|runsettings)$/.test(name)) {
    const options = {
      ignoreAttributes: false,
      attributeNamePrefix: '',
      ignoreDeclaration: true,
      processEntities: false,
    };
    return flatten(new XMLParser(options).parse(text));
  }
  // JSON configs may hold comments.
  const language = /\.jsonc?$/.test(name) || (name.endsWith('rc') && /^\s*[{/]/.test(text)) ? 'js' : languageOf(name);
  if (language) return codeSettings(text, language);
  if (/\.ya?ml$|rc$/.test(name)) return flatten(parseYaml(text, { logLevel: 'error', uniqueKeys: false }));
  const lines = text.split('\n').map((line) => line.trim());
  const key = name.endsWith('ignore') ? 'ignore' : 'addopts';
  return lines.filter((line) => /^[^#]/.test(line)).map((value) => ({ key, value }));
}
