import type { Item, Job, Row } from "../job.ts";
import { type Piece, rowsOf } from "./piece.ts";

/** Solves items of one key once. Each piece here is one item. */
export class Twins<T extends Item> {
  /** For each key, the first row, or the later pieces that wait for it. */
  readonly #firsts = new Map<string, Row | Piece<T>[]>();
  readonly #keys = new Map<Piece<T>, string>();

  constructor(private readonly twins: NonNullable<Job<T>["twins"]>) {}

  /** Says whether an earlier item will give this one its row. */
  join(piece: Piece<T>): boolean {
    const key = this.twins.key(piece.batch.at(piece.from) as T);
    if (key === undefined) return false;
    const first = this.#firsts.get(key);
    if (first === undefined) {
      this.#firsts.set(key, []);
      this.#keys.set(piece, key);
    } else if (Array.isArray(first)) first.push(piece);
    else this.#adopt(piece, first);
    return first !== undefined;
  }

  share(solved: Piece<T>): void {
    const key = this.#keys.get(solved);
    if (key === undefined || !solved.outcome) return;
    const [row] = rowsOf(solved.outcome);
    for (const twin of this.#firsts.get(key) as Piece<T>[]) this.#adopt(twin, row);
    this.#firsts.set(key, row);
    this.#keys.delete(solved);
  }

  #adopt(piece: Piece<T>, row: Row): void {
    piece.outcome = { rows: [this.twins.adopt(piece.batch.at(piece.from) as T, row)] };
  }
}
