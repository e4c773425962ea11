import { groupBy, type Keys } from '@tldrx/utils';

/** How many namesakes are tried for one key, which keeps the time linear. */
const TRIES = 20;

/** Pairs old items with new ones, one to one, in rounds from the surest likeness to the weakest. */
export class Pairing<T> {
  readonly pairs = new Map<T, T>();
  readonly removed: Set<T>;
  readonly added: Set<T>;

  constructor(before: Iterable<T>, after: Iterable<T>) {
    this.removed = new Set(before);
    this.added = new Set(after);
  }

  /** Pairs what is still single and shares a key. */
  by(keys: Keys<T>, accept: (old: T, next: T) => boolean = () => true): this {
    if (this.removed.size === 0 || this.added.size === 0) return this;
    const index = groupBy([...this.added].reverse(), keys);
    for (const old of this.removed) {
      for (const key of keys(old)) {
        const waiting = index.get(key) ?? [];
        while (waiting.length > 0 && !this.added.has(waiting.at(-1) as T)) waiting.pop();
        const next = waiting.slice(-TRIES).findLast((item) => this.added.has(item) && accept(old, item));
        if (next === undefined) continue;
        this.pairs.set(old, next);
        this.removed.delete(old);
        this.added.delete(next);
        break;
      }
    }
    return this;
  }
}
