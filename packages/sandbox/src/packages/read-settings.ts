// A package manager's settings, as text: what they name, and the same text as the sandbox may see it.
import { quietly } from '@tldrx/utils';
import { parse as parseToml, stringify as stringifyToml } from 'smol-toml';
import { parse as parseYaml, stringify as stringifyYaml } from 'yaml';

export interface Reading {
  /** URLs of registries, with no login in them. */
  addresses: string[];
  /** The variables that it takes a login from. */
  logins: string[];
  hasLogin: boolean;
  /** Without the owner's proxy, which is out of the sandbox's reach, and without logins unless they are to be kept. */
  copy: string;
}

export type Reader = (text: string, keepsLogins: boolean) => Reading;

const LOGIN_KEY = /(?:token|pass(?:word|wd|phrase)?|secret|_auth|authident|key|extraheader|cookie|credentials?)$/i;
const PROXY_KEY = /(?:^|[._-]|https?)proxy(?:host|port|user|password)?$/i;
const USER_INFO = /(?<=[a-z]\\?:\/\/)(?!git@)[^\s/"'<>]+@/gi;
const ADDRESS = /https?:\/\/[^\s"'<>,|;)]+/g;
const REFERENCE = /\$\{(?:env\.)?(\w+)[^}]*\}|\$([A-Z_]\w*)/g;
const COMMENT = /^\s*[#;!]/;

export const withoutUserInfo = (text: string): string => text.replace(USER_INFO, '');
export const addressesIn = (text: string): string[] => withoutUserInfo(text).match(ADDRESS) ?? [];
export const variablesIn = (text: string): string[] =>
  [...text.matchAll(REFERENCE)].map(([, braced, bare]) => braced ?? bare ?? '');
/** Whether there is more to it than the names of variables. */
export const isLiteral = (text: string): boolean =>
  /[^\s"':@]/.test(text.replace(/\$\{[\w.]+(?:\?|:?-)?\}|\$[A-Z_]+\b/g, ''));

/** Notes what one setting holds, and gives its text for the copy, or nothing if it is left out. */
function readSetting(
  found: Reading,
  key: string,
  text: string,
  keepsLogins: boolean,
  value = text,
): string | undefined {
  const logins = LOGIN_KEY.test(key) && !/^(?:true|false)$/.test(value) ? [value] : (text.match(USER_INFO) ?? []);
  const isSecret = logins.some(isLiteral);
  found.hasLogin ||= isSecret;
  if (PROXY_KEY.test(key)) return undefined;
  found.logins.push(...logins.flatMap(variablesIn));
  if (!COMMENT.test(text)) found.addresses.push(...addressesIn(text));
  if (keepsLogins || !isSecret) return text;
  return LOGIN_KEY.test(key) ? undefined : withoutUserInfo(text);
}

/** One setting to a line: .npmrc, .yarnrc, pip.conf, a properties file, `go env`, git's config. Comments count too. */
export const readLines: Reader = (text, keepsLogins) => {
  const found: Reading = { addresses: [], logins: [], hasLogin: false, copy: '' };
  const lines = text.split('\n').flatMap((line) => {
    const [, key = '', value = ''] = /^[\s#;!]*"?([^\s="]*?)"?(?:\s*=|:?\s)\s*(.*?)\s*$/.exec(line) ?? [];
    // The head of a section is no setting, whatever its name.
    return readSetting(found, key.startsWith('[') ? '' : key, line, keepsLogins, value) ?? [];
  });
  return { ...found, copy: lines.join('\n') };
};

function treeReader(parse: (text: string) => unknown, stringify: (data: never) => string): Reader {
  return (text, keepsLogins) => {
    const data = quietly(() => parse(text));
    if (!data) return readLines(text, keepsLogins);
    const comments = text.match(/(?<!\S)#.*/g)?.join('\n') ?? '';
    const found: Reading = { addresses: [], logins: [], hasLogin: readLines(comments, true).hasLogin, copy: text };
    let isChanged = found.hasLogin && !keepsLogins;
    const visit = (value: unknown, key: string): unknown => {
      if (typeof value === 'string') {
        const kept = readSetting(found, key, value, keepsLogins);
        isChanged ||= kept !== value;
        return kept;
      }
      if (Array.isArray(value)) return value.map((one) => visit(one, key)).filter((one) => one !== undefined);
      if (!value || typeof value !== 'object' || value instanceof Date) return value;
      const entries = Object.entries(value).map(([name, one]) => [name, visit(one, name)]);
      return Object.fromEntries(entries.filter(([, one]) => one !== undefined));
    };
    const kept = visit(data, '');
    return isChanged ? { ...found, copy: stringify(kept as never) } : found;
  };
}

export const readToml: Reader = treeReader(
  (text) => parseToml(text),
  (data) => stringifyToml(data),
);
export const readYaml: Reader = treeReader(
  (text) => parseYaml(text, { logLevel: 'error' }),
  (data) => stringifyYaml(data),
);

/** For a file that holds nothing but logins. `empty` stands in for it. */
export const onlyLogins =
  (empty = ''): Reader =>
  (text, keepsLogins) => ({ addresses: [], logins: [], hasLogin: true, copy: keepsLogins ? text : empty });

/** Reads only the parts that match, for a file that also has addresses of other things. It gives no copy. */
export const readParts =
  (parts: RegExp): Reader =>
  (text) => ({ ...readLines([...new Set(text.match(parts))].join('\n'), true), copy: text });
