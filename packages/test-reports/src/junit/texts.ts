import { clip } from '@tldrx/utils';

export const MAX_MESSAGE = 500;

/** A part of a string keeps the whole of it in memory; a copy does not. */
export function copyOf(text: string): string {
  return Buffer.from(text).toString();
}

/** `message` of a result, to spread into it. */
export function withMessage(text: string | undefined): { message?: string } {
  const message = text?.trim();
  return message ? { message: copyOf(clip(message, MAX_MESSAGE)) } : {};
}

/** A name without the addresses that Java and Python print for an object, which differ from run to run. */
export function stableName(name: string): string {
  if (!/[@$>]/.test(name)) return name;
  return name
    .replace(/(\$\$Lambda)(?:\$\d+)?(?:\/(?:0x)?[\da-f]+)?/g, '$1')
    .replace(/(?<=[\w$;])@[\da-f]{5,8}(?![\w.])/g, '')
    .replace(/ at 0x[\da-f]+(?=>)/gi, '');
}

/** Works a key out once, so that many results also share one copy of the answer. */
export function remembered<T>(work: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    if (!known.has(key)) known.set(copyOf(key), work(copyOf(key)));
    return known.get(key) as T;
  };
}
