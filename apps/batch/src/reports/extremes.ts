/** Keeps the items with the least and the greatest value in each column, the first among equals. */
export class Extremes<T> {
  readonly #least = new Map<string, { value: number | bigint; item: T }>();
  readonly #greatest = new Map<string, { value: number | bigint; item: T }>();

  constructor(private readonly columns: readonly string[]) {}

  /** `make` is called only for an item that is kept. */
  offer(row: Record<string, unknown>, make: () => T): void {
    let item: T | undefined;
    for (const column of this.columns) {
      const cell = row[column];
      // A number too long to be exact comes as its digits.
      const value = typeof cell === "string" && /^-?\d+$/.test(cell) ? BigInt(cell) : cell;
      if (typeof value !== "number" && typeof value !== "bigint") continue;
      const isLeast = value < (this.#least.get(column)?.value ?? Infinity);
      const isGreatest = value > (this.#greatest.get(column)?.value ?? -Infinity);
      if (!isLeast && !isGreatest) continue;
      item ??= make();
      if (isLeast) this.#least.set(column, { value, item });
      if (isGreatest) this.#greatest.set(column, { value, item });
    }
  }

  get items(): T[] {
    return [...this.#least.values(), ...this.#greatest.values()].map(({ item }) => item);
  }
}
