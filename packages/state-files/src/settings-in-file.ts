// No parser is used: a file may have any format, and a value that is commented out or set twice is still a secret.
import { quotedSettings, type Setting } from '@tldrx/secrets';
import { normalise } from './text.js';

const UNQUOTED = /^[ \t#;-]*(?:(?:export|set)[ \t]+|\/\/\S+:)?(\w[\w.-]*)[ \t]*[:=][ \t]*([^\s"'`].*)/gm;
/** PHP's constants, XML's elements, and the entries of a .NET config file. */
const OTHER_PAIRS = [
  /define\(\s*['"](\w+)['"]\s*,\s*['"](.*?)['"]\s*\)/g,
  /<([\w.-]+)>([^<]+)<\//g,
  /\b(?:key|name)="([^"]+)"\s+value="([^"]*)"/g,
];
const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----([\w+/=\s:,.-]*?)-----END/g;
/** In these, what follows `password =` without quotes is an expression. */
const CODE = /\.(?:[cm]?[jt]sx?|py|rb|php|go|java|kts?|cs|rs|exs?|swift|dart|json)$/;

function unquotedSettings(text: string): Setting[] {
  return [...text.matchAll(UNQUOTED)].flatMap(([, name = '', rest = '']) =>
    // A shell starts a comment only after a blank, dotenv at any `#`, and Docker nowhere.
    [...new Set([rest, rest.replace(/\s#.*/, ''), rest.replace(/#.*/, '')])].map((value): Setting => [name, value]),
  );
}

/** The names and values in a file. One that is a single value, such as `master.key`, goes by its path. */
export function settingsInFile(path: string, bytes: Buffer): Setting[] {
  // Dropping the zero bytes reads what PowerShell saves as UTF-16.
  const text = normalise(bytes.toString().replace(/^\uFFFD+|\0/g, ''));
  const keys = [...text.matchAll(PRIVATE_KEY)].map(([, body = '']): Setting => ['PRIVATE_KEY', body]);
  const others = OTHER_PAIRS.flatMap((pair) => [...text.matchAll(pair)]);
  const isOneValue = /^\s*\S+\s*$/.test(text) && !/^\s*(?:[{[<]|[\w.-]+=[^=\s])/.test(text);
  return [
    ...quotedSettings(text),
    ...(CODE.test(path) ? [] : unquotedSettings(text)),
    ...others.map(([, name = '', value = '']): Setting => [name, value]),
    ...keys,
    ...(isOneValue ? [[path, text.trim()] as Setting] : []),
  ];
}
