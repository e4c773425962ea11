const MAX_MESSAGE = 2000;

export const messageOf = (text) => text.trim().slice(0, MAX_MESSAGE).toWellFormed() || undefined;

/** `text` with `more`, unless it is long enough for a message already. */
export const grown = (text, more) => (text.length < MAX_MESSAGE ? text + more : text);

/** The object on a line of JSON, or nothing. */
export function objectOf(line) {
  try {
    return line.startsWith('{') ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}
