import { existsSync } from 'node:fs';
import { quietly } from '@tldrx/utils';

/** A name with its value: a variable of the environment, or an entry of a settings file. */
export type Setting = [name: string, value: string];

/** A value that must stay on this machine, and the name that it goes by. */
export interface Secret {
  name: string;
  value: string;
}

const SHORTEST = 8;
const SECRET_NAME =
  /(?:SECRET|TOKEN|PASSWORD|PASSWD|PASSPHRASE|(?:DB|PG|SSH|SMTP)PASS|_PW$|(?:API|ACCESS|ACCOUNT|PRIVATE|SECRET)KEY|CREDENTIAL|(?:^|_)(?:KEY|PASS|PWD|PAT|AUTH|AUTHORIZATION|DSN|(?:SIG|WEBHOOK(?:_URL)?)$))[S\d]*(?:_|$)/i;
const ABOUT_A_SECRET =
  /^GIT_CONFIG_KEY_|PUBLI(?:C|SHABLE)_KEY$|_(?:NAME|PATH|FILE|DIR|HOST|DOMAIN|ENDPOINT|PROVIDER|TYPE|MODE|METHOD|REGION|PREFIX|USER|USERNAME|MODEL|DRIVER|BACKEND|STRATEGY|ALGORITHM|ISSUER|AUDIENCE|SCOPES?|TTL|TIMEOUT|LIFETIME|EXPIRY|EXPIRATION|EXPIRES_IN|EMAIL|REALM|GUARD|TABLE|PROJECT|COMMAND)$/i;
/** A name and a value that say how or where, though the name looks secret. The value must not look random. */
const HARMLESS: [name: RegExp, value: RegExp][] = [
  [/^PWD$/, /^\//],
  [/(?:^|_)(?:MAX|LIMIT|BUDGET|EXPIR\w*|AGE|TTL|DURATION|VALIDITY|MS|SECONDS)(?:_|$)/i, /^\d+$/],
  [/_(?:HEADER|COOKIE)$/i, /^[a-z_-]{1,24}$/i],
  // A route or a path, a file of keys, and addresses with no path.
  [/./, /^\/[a-z\d._/-]+$/],
  [/./, /^[\w./-]+\.(?:json|ya?ml|pem|key|p8|p12|pfx|crt|jks)$/],
  [/./, /^(?:(?:https?:\/\/[\w.:-]+|localhost:\d+)\/?(?:, ?|$))+$/],
];
/** Whoever has such a URL can post to it. */
const NAMES_A_HOOK = /HOOK|NOTIF|NTFY|SLACK|DISCORD|HEARTBEAT|(?:^|_)(?:PING|ALERTS?)(?:_|$)/i;
const NAMES_A_LOGIN = /(?:^|_)(?:USER|USERNAME|DB|DATABASE|DB_NAME)$/i;
// Masking these would garble ordinary sentences, and protect nothing.
const PLACEHOLDER =
  /^(?:password|postgres|postgresql|change[-_]?(?:me|this)|development|production|disabled|undefined|not[-_ ]?(?:needed|required|used|set)|(?:[a-z]+[-_])*x{6,}|your[-_ ][a-z_ -]+|-----[A-Z ]+-----)$/i;
const REFERENCE = /^(?:\$[{(]|\$[A-Z_]+\W*$|<[^>]*>$|<%|[#{]\{|%\w+%$|\{\w+\}$|(?:~|\.\.?)\/)/;
const LOGIN = /(?:^(?!mailto:|npm:)|:\/\/)([^\s:/@]*):([^\s/]+)@(?!sha256:)|oracle:\w+:([^\s:/@]+)\/([^\s@]{1,200})@/g;
const WEB_URL = /\b(?:https?|wss?):\/\/(?:([^\s/]*)@)?([^\s/?#:]+)(?::\d+)?([^\s"';]*)/gi;
// The value is only looked at, so that a pair inside it is found too.
const PAIR = /(?<![\w.-])([\w.-]+) *= *(?=(?:"([^"]*)"|'([^']*)'|\{([^}]*)\}|([^;\n]{0,2000})))/g;
const HEADER = /(?<![\w.-])([\w-]+)(?:: *|=)(?:(?:Bearer|Basic|token)(?: +|%20))?([^\s,;"']+)/gi;
/** A service's own address ends so. That of a hook ends in its token or its topic. */
const PUBLIC_PATH = /^\/?$|\/(?:api|v\d+|callback|events|notifications)\/?$/;
const NAMES_A_COMMIT = /\/(?:commits?|compare|tree|blob|raw|archive)\/.*/;

/** A development password is often the project's own name, which is also in its paths and in the run's id. */
export const isWord = (value: string): boolean => /^[a-z_]{1,15}$/.test(value);

/** Whether a text was drawn at random, as a token is and a name is not. */
export function looksRandom(text: string): boolean {
  const runs = text.match(/[a-z\d]{14,}|[a-f\d]{8}(?:-[a-f\d]{4}){3}-[a-f\d]{12}/gi) ?? [];
  return runs.some((run) => /\d/.test(run) && /[a-z]/i.test(run));
}

/** Whether a host is this machine, a container beside it, or one that examples use. */
export function isLocalHost(host: string): boolean {
  return /^(?:[^.]+|127\.[\d.]+|0\.0\.0\.0|host\.docker\.internal)$|(?:^|\.)(?:example(?:\.\w+)?|localhost|local|test|invalid)$/i.test(
    host,
  );
}

/** Whether a value is long enough to be told from other text, and stands for nothing else. */
export function canBeSecret(value: string): boolean {
  if (value.length < SHORTEST || PLACEHOLDER.test(value) || REFERENCE.test(value)) return false;
  return !(value.startsWith('/') && existsSync(value));
}

const inSnakeCase = (name: string): string => name.replace(/([a-z])([A-Z])/g, '$1_$2').replace(/[./-]/g, '_');

function isSecretName(name: string): boolean {
  return SECRET_NAME.test(inSnakeCase(name)) && !ABOUT_A_SECRET.test(inSnakeCase(name));
}

function isHarmless(name: string, value: string): boolean {
  return HARMLESS.some(([names, values]) => names.test(inSnakeCase(name)) && values.test(value)) && !looksRandom(value);
}

const withDecoded = (part: string): string[] => [part, quietly(() => decodeURIComponent(part)) ?? part];

function inConnectionString(value: string): string[] {
  const passwords = [...value.matchAll(LOGIN)].map((login) => login[2] ?? login[4] ?? '');
  const pairs = [...value.matchAll(PAIR)].flatMap(([, name = '', double, single, braced, bare = '']) => {
    if (!isSecretName(name)) return [];
    const quoted = double ?? single ?? braced;
    // Between semicolons a value may hold what ends it in a query.
    return quoted === undefined ? [bare.replace(/[&\s"'].*/, ''), ...(value.includes(';') ? [bare] : [])] : [quoted];
  });
  return [...passwords, ...pairs].flatMap(withDecoded);
}

function inHeaders(name: string, value: string): string[] {
  const isList = /HEADERS$/i.test(name);
  if (!isList && !/authorization[:=]/i.test(value)) return [];
  return [...value.matchAll(HEADER)].flatMap(([, header = '', given = '']) =>
    isSecretName(header) || (isList && looksRandom(given)) ? [given] : [],
  );
}

function inUrls(name: string, value: string): string[] {
  const isHook = NAMES_A_HOOK.test(inSnakeCase(name));
  return [...value.matchAll(WEB_URL)].flatMap(([url, login = '', host = '', rest = '']) => {
    const parts = [login.replace(/:.*/, ''), ...rest.replace(NAMES_A_COMMIT, '').split(/[/?&#]\w+=|[/?&#]/)];
    const tokens = parts.filter((part) => looksRandom(part) || (isHook && /\d|.{16}/.test(part)));
    // A bot's token follows a word that is no part of it.
    const bare = tokens.map((token) => token.replace(/^bot(?=\d+:)/, ''));
    return [...(isHook && !PUBLIC_PATH.test(rest) && !isLocalHost(host) ? [url] : []), ...bare.flatMap(withDecoded)];
  });
}

function wholeValue(value: string): string[] {
  // Of a document, such as a cloud's file of credentials, most lines are the same for everyone.
  if (value.trimStart().startsWith('{') && value.includes('\n')) return [];
  // Output is read line by line, so each line of a private key is a secret of its own.
  const lines = value.split(value.includes('-----BEGIN') ? /[\r\n]+|\\[rn]/ : /[\r\n]+/);
  return [...lines, ...(/^(?:Bearer|Basic|token) +(\S+)$/i.exec(value)?.slice(1) ?? [])];
}

function valuesOf([name, value]: Setting, isNamed: boolean): string[] {
  if (name.startsWith('BASH_FUNC_')) return [];
  const parts = [...inConnectionString(value), ...inHeaders(name, value), ...inUrls(name, value)];
  // AUTH_URL and TOKEN_URL say where to log in.
  const isAddress = /UR[LI]$/i.test(name) && /^https?:\/\//.test(value) && !/SECRET/i.test(name);
  const isWhole = isNamed || (isSecretName(name) && !isAddress && !isHarmless(name, value));
  const inDocument = /^\s*\{/.test(value) ? quotedSettings(value).flatMap((inner) => valuesOf(inner, false)) : [];
  return [...(isWhole ? wholeValue(value) : []), ...parts, ...inDocument];
}

/**
 * The values of the settings whose names look secret or are in `alsoNamed`, and the passwords, keys and tokens inside
 * any setting's connection string, URL or headers.
 */
export function secretsOf(settings: Setting[], alsoNamed: (string | undefined)[] = []): Secret[] {
  const logins = new Set(
    settings.flatMap(([name, value]) =>
      NAMES_A_LOGIN.test(inSnakeCase(name)) ? [value] : [...value.matchAll(LOGIN)].map((login) => login[1]),
    ),
  );
  return settings.flatMap(([name, whole]) =>
    [...new Set(valuesOf([name, whole], alsoNamed.includes(name)).map((value) => value.trim()))]
      .filter((value) => canBeSecret(value) && !(isWord(value) && logins.has(value)))
      .map((value) => ({ name, value })),
  );
}

/** Whether a setting holds a secret. Unlike a value that is to be masked, it may be too short to tell from other text. */
export function isSecretSetting([name, value]: Setting): boolean {
  const isFlag = /^(?:\d?|true|false|yes|no|on|off)$/i.test(value);
  const isPlace = /^(?:\/|https?:\/\/)/.test(value);
  const isNamed = isSecretName(name) && !isFlag && !isPlace && !isHarmless(name, value);
  return isNamed || secretsOf([[name, value]]).length > 0;
}

/** The variables that are set. */
export function settingsOf(env: Record<string, string | number | boolean | undefined>): Setting[] {
  return Object.entries(env).flatMap(([name, value]): Setting[] => (value === undefined ? [] : [[name, `${value}`]]));
}

const QUOTED = /(?<![\w.-])([\w.-]+)["']?\]?[ \t]*(?:=>|[:=])\s{0,40}(?=(["'`])((?:\\.|(?!\2)[^\\]){0,16000})\2)/gs;

/** Each `name = "value"` or `"name": 'value'` in a text of any format. */
export function quotedSettings(text: string): Setting[] {
  return [...text.matchAll(QUOTED)].flatMap(([, name = '', quote, raw = '']): Setting[] => {
    // Formats differ on what a backslash means, so both readings count.
    const unescaped = quote === '"' && raw.includes('\\') ? quietly(() => JSON.parse(`"${raw}"`) as string) : undefined;
    // In data, a bare "key" is mostly the name of an entry.
    if (/^[kK]eys?$/.test(name) && !looksRandom(raw)) return [];
    return [raw, unescaped].flatMap((value): Setting[] => (value ? [[name, value]] : []));
  });
}
