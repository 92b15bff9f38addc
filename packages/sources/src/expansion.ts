import { OverExpanded } from "./unreadable.ts";

/**
 * Guards against archive bombs. It counts the bytes that come out of one outermost archive, at every depth, and
 * throws once they are more than `ratio` times the archive's own size.
 */
export class Expansion {
  /** A smaller archive may expand as much as one of this size, since tar pads every file. */
  static readonly LEAST_SIZE = 32 * 1024;
  #spent = 0;
  #late: Expansion | undefined;

  constructor(
    readonly ratio: number,
    public size: number,
  ) {}

  /**
   * A second count, for the inner archives that only the workers discover. It is separate so that the workers'
   * timing cannot change a row.
   */
  get late(): Expansion {
    if (!this.#late) {
      this.#late = new Expansion(this.ratio, this.size);
      this.#late.#late = this.#late;
    }
    return this.#late;
  }

  /** A count that starts where this one stands, for reading the same bytes twice. */
  copy(): Expansion {
    const copy = new Expansion(this.ratio, this.size);
    copy.#spent = this.#spent;
    return copy;
  }

  spend(bytes: number): void {
    this.#spent += bytes;
    if (this.#spent <= this.ratio * Math.max(this.size, Expansion.LEAST_SIZE)) return;
    throw new OverExpanded(
      `the archive expands to over ${this.ratio} times its size, so the rest was not read; raise the limit with --max-expansion`,
    );
  }
}
