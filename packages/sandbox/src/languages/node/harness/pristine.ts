/**
 * Undoes what a solution did to the objects that it shares with the next case: the globals, the prototypes and Node's
 * modules. A new `node:vm` context would be fresh too, but the arrays and errors of Node's modules would be strangers
 * in it, and V8 would have to optimise the solution again for each case.
 */

// These are taken now, before a solution can replace them.
const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty, getPrototypeOf, isExtensible } =
  Reflect;

type Saved = {
  object: object;
  prototype: object | null;
  wasExtensible: boolean;
  keys: (string | symbol)[];
  descriptors: PropertyDescriptor[];
};

export class Pristine {
  readonly #seen = new Set<unknown>();
  readonly #saved: Saved[] = [];

  /** Saves every object that can be reached from `root` without calling a getter. */
  save(root: unknown): void {
    const waiting = [root];
    while (waiting.length > 0) {
      const object = waiting.pop() as object;
      if (Object(object) !== object || this.#seen.has(object) || ArrayBuffer.isView(object)) continue;
      this.#seen.add(object);
      const keys = ownKeys(object);
      const descriptors = keys.map((key) => getOwnPropertyDescriptor(object, key) as PropertyDescriptor);
      const prototype = getPrototypeOf(object);
      this.#saved.push({ object, prototype, wasExtensible: isExtensible(object), keys, descriptors });
      waiting.push(prototype);
      for (const { value } of descriptors) waiting.push(value);
    }
  }

  /** Returns false if some change cannot be undone. */
  restore(): boolean {
    for (const saved of this.#saved) if (!isUnchanged(saved) && !undo(saved)) return false;
    return true;
  }
}

function isUnchanged({ object, prototype, wasExtensible, keys, descriptors }: Saved): boolean {
  if (ownKeys(object).length !== keys.length) return false;
  if (getPrototypeOf(object) !== prototype || isExtensible(object) !== wasExtensible) return false;
  for (let index = 0; index < keys.length; index++) {
    const { get, set, value } = descriptors[index];
    const isSame =
      get || set
        ? getOwnPropertyDescriptor(object, keys[index])?.get === get
        : Object.is((object as Record<string | symbol, unknown>)[keys[index]], value);
    if (!isSame) return false;
  }
  return true;
}

function undo({ object, prototype, wasExtensible, keys, descriptors }: Saved): boolean {
  if (getPrototypeOf(object) !== prototype || isExtensible(object) !== wasExtensible) return false;
  const original = new Set(keys);
  return (
    ownKeys(object).every((key) => original.has(key) || deleteProperty(object, key)) &&
    keys.every((key, index) => defineProperty(object, key, descriptors[index]))
  );
}
