import type { Sequence } from "./sequence.ts";

export const ABSENT = -1;

/**
 * Numbers keys in the order they are added, and finds them again by hash and full comparison.
 *
 * A `Map` would not do: it compares objects by identity, and V8 hashes a string of over 16,383 characters by its
 * length alone, which makes a table of large grids quadratic.
 */
export class KeyTable<K> {
  readonly keys: K[] = [];
  readonly #sequence: Sequence<unknown, K>;
  readonly #hashes: number[] = [];
  /** The slots use open addressing, and are kept at most half full. */
  #slots: number[] = new Array(64).fill(ABSENT);

  constructor(sequence: Sequence<unknown, K>) {
    this.#sequence = sequence;
  }

  /** The number of the key that is the same as this one, or `ABSENT`. */
  find(key: K, hash: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    for (let slot = hash & mask; slots[slot] !== ABSENT; slot = (slot + 1) & mask) {
      const index = slots[slot];
      if (this.#hashes[index] === hash && this.#sequence.same(this.keys[index], key)) return index;
    }
    return ABSENT;
  }

  add(key: K, hash: number): void {
    this.keys.push(key);
    const count = this.#hashes.push(hash);
    if (count * 2 <= this.#slots.length) this.#place(count - 1);
    else this.#rebuild(this.#slots.length * 4);
  }

  /** Keeps keys 0, 2, 4… and numbers them 0, 1, 2… */
  thin(): void {
    keepEveryOther(this.keys);
    keepEveryOther(this.#hashes);
    this.#rebuild(this.#slots.length);
  }

  #rebuild(size: number): void {
    this.#slots = (size === this.#slots.length ? this.#slots : new Array(size)).fill(ABSENT);
    for (let index = 0; index < this.#hashes.length; index++) this.#place(index);
  }

  #place(index: number): void {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = this.#hashes[index] & mask;
    while (slots[slot] !== ABSENT) slot = (slot + 1) & mask;
    slots[slot] = index;
  }
}

export function keepEveryOther(items: unknown[]): void {
  const count = (items.length + 1) >> 1;
  for (let index = 1; index < count; index++) items[index] = items[index * 2];
  items.length = count;
}
