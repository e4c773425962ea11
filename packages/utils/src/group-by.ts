/** The keys under which an item is listed. */
export type Keys<T> = (item: T) => string[];

/** Lists each item under each of its keys. */
export function groupBy<T>(list: Iterable<T>, keys: Keys<T>): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of list) {
    for (const key of keys(item)) {
      const group = groups.get(key);
      if (group) group.push(item);
      else groups.set(key, [item]);
    }
  }
  return groups;
}
