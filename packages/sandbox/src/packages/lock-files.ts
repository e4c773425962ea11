import { addressesIn, type Reader } from './read-settings.js';

/** A lock file also has the addresses of home pages and sponsors, so only these keys count. */
const DOWNLOAD =
  /\b(?:resolved|resolution|tarball|repo|remote|registry|source|git|url)(?:": |:? | = )"?(?:[\w@/.-]+[@+])?(https?:\/\/[^\s/"]+)/g;
/** Sponsors, and the name that Cargo has for crates.io. */
const NOT_FETCHED = /"funding": (?:\{[^}]*\}|\[[^\]]*\])|https:\/\/github\.com\/rust-lang\/crates\.io-index/g;

/** The hosts that a lock file of npm, pnpm, Yarn, uv, Poetry, Cargo or Bundler downloads from. */
export const readLockFile: Reader = (text) => {
  const origins = new Set([...text.replace(NOT_FETCHED, '').matchAll(DOWNLOAD)].map(([, origin]) => origin));
  return { addresses: addressesIn([...origins].join(' ')), logins: [], hasLogin: false, copy: text };
};
