import { Unreadable } from "./unreadable.ts";

/** Ends the whole outermost archive, not just the one being read. */
export class OverExpanded extends Unreadable {}

/** The bytes that came out of one outermost archive, at every depth, against its own size. */
export class Expansion {
  /** A tiny archive is allowed as much as one of this size, since tar pads every file. */
  static readonly LEAST_SIZE = 32 * 1024;
  #spent = 0;
  #late: Expansion | undefined;

  constructor(
    readonly ratio: number,
    public size: number,
  ) {}

  /** For the inner archives that only the workers discover. It is kept apart so that timing cannot change a row. */
  get late(): Expansion {
    if (!this.#late) {
      this.#late = new Expansion(this.ratio, this.size);
      this.#late.#late = this.#late;
    }
    return this.#late;
  }

  spend(bytes: number): void {
    this.#spent += bytes;
    if (this.#spent <= this.ratio * Math.max(this.size, Expansion.LEAST_SIZE)) return;
    throw new OverExpanded(
      `the archive expands to over ${this.ratio} times its size, so the rest was not read; raise the limit with --max-expansion`,
    );
  }
}
