/** Normalises what other systems change in a name: its Unicode form, its slashes, and the spaces around it. */
function loosely(name: string): string {
  return name.normalize("NFC").replaceAll("\\", "/").trim().replace(/^\.\//, "");
}

enum Use {
  Free,
  Provisional,
  Taken,
}

/** Claims of one name in their order, as linked lists, so that taking the next is quick however many there are. */
class Chains {
  readonly #first = new Map<string, number>();
  readonly #next: Int32Array;

  constructor(names: string[]) {
    this.#next = new Int32Array(names.length);
    for (let index = names.length - 1; index >= 0; index--) {
      this.#next[index] = this.#first.get(names[index]) ?? -1;
      this.#first.set(names[index], index);
    }
  }

  /** The first claim of that name whose use is below `limit`, or -1. */
  find(name: string, uses: Uint8Array, limit: Use): number {
    const first = this.#first.get(name) ?? -1;
    let index = first;
    while (index >= 0 && uses[index] >= limit) index = this.#next[index];
    if (index !== first) this.#first.set(name, index);
    return index;
  }
}

/** Pairs rows, as they come, with claims. Repeated names pair up in order. */
export class Pairing {
  readonly #uses: Uint8Array;
  readonly #provisionalRows = new Map<number, string>();
  #inOrder = 0;
  #exact: Chains | undefined;
  #loose: Chains | undefined;

  /** `aliasAt` gives the name by which a claim is matched loosely, when no claim has a row's exact name. */
  constructor(
    private readonly names: string[],
    private readonly aliasAt: (index: number) => string,
  ) {
    this.#uses = new Uint8Array(names.length);
  }

  /**
   * Returns the index of a row's claim, or -1. A loose match is provisional: a later row with the claim's exact
   * name takes the claim over, and `onReclaimed` is told which row had it.
   */
  take(name: string, alias: string, onReclaimed: (name: string) => void): number {
    const uses = this.#uses;
    while (uses[this.#inOrder] === Use.Taken) this.#inOrder++;
    // Claims mostly come in the same order as the rows, in which case no index of names is ever built.
    let index = this.#inOrder;
    if (this.names[index] !== name) {
      this.#exact ??= new Chains(this.names);
      index = this.#exact.find(name, uses, Use.Taken);
    }
    if (index >= 0) {
      if (uses[index] === Use.Provisional) onReclaimed(this.#provisionalRows.get(index) ?? "");
      uses[index] = Use.Taken;
      return index;
    }
    this.#loose ??= new Chains(this.names.map((_, index) => loosely(this.aliasAt(index))));
    index = this.#loose.find(loosely(alias), uses, Use.Provisional);
    if (index < 0) return index;
    uses[index] = Use.Provisional;
    this.#provisionalRows.set(index, name);
    return index;
  }

  *free(): Generator<number> {
    for (const [index, use] of this.#uses.entries()) if (use === Use.Free) yield index;
  }
}
