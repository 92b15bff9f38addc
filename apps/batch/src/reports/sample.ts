import { crc32 } from "node:zlib";
import { embeddedJson } from "@orecart/report/drawing";

/** `input` is the large part of an item, which a page can do without. */
export type Item<T, Input> = { value: T; input?: Input };
type Held<T, Input> = Item<T, Input> & { rank: number; bytes: number; inputBytes: number };
type Limits = { items: number; bytes: number; inputBytes: number };

/** A sample may pass its limits by this factor before it is trimmed, so that it is seldom sorted. */
const SLACK = 2;

const sizeOf = (value: unknown) => (value === undefined ? 0 : Buffer.byteLength(embeddedJson(value)));

/**
 * Keeps the items of a stream whose names have the least hashes, as many as fit a page. What is kept does not depend
 * on the order, and a new item displaces only its own size, so links into a report last when it is written again.
 * If the inputs do not all fit, the largest give way.
 */
export class Sample<T, Input> {
  seen = 0;
  #held: Held<T, Input>[] = [];
  #bytes = 0;
  #inputBytes = 0;
  /** An item of this rank has been left out, so none of a higher rank can be kept. */
  #ceiling = Infinity;

  constructor(private readonly limits: Limits) {}

  /** `make` is called only for an item that may be kept. */
  offer(name: string, make: () => Item<T, Input>): void {
    this.seen++;
    const rank = crc32(name);
    if (rank >= this.#ceiling) return;
    const { value, input } = make();
    this.#hold({ value, input, rank, bytes: sizeOf(value), inputBytes: sizeOf(input) });
    const { items, bytes, inputBytes } = this.limits;
    const inputRoom = SLACK * inputBytes;
    if (
      this.#held.length > SLACK * items ||
      this.#bytes > SLACK * bytes ||
      this.#inputBytes > SLACK * inputRoom
    )
      this.#trim(inputRoom);
  }

  /** Returns the items that are kept, in the order in which they came. */
  finish(): Item<T, Input>[] {
    this.#trim(this.limits.inputBytes);
    return this.#held.map(({ value, input }) => ({ value, input }));
  }

  #hold(item: Held<T, Input>): void {
    this.#held.push(item);
    this.#bytes += item.bytes;
    this.#inputBytes += item.inputBytes;
  }

  #trim(inputRoom: number): void {
    const ranked = this.#held.toSorted((a, b) => a.rank - b.rank);
    let room = this.limits.bytes;
    const kept = new Set<Held<T, Input>>();
    for (const item of ranked) {
      room -= item.bytes;
      if (room < 0 || kept.size === this.limits.items) {
        this.#ceiling = item.rank;
        break;
      }
      kept.add(item);
    }
    let left = inputRoom;
    for (const item of [...kept].sort((a, b) => a.inputBytes - b.inputBytes)) {
      left -= item.inputBytes;
      if (left < 0) Object.assign(item, { input: undefined, inputBytes: 0 });
    }
    const before = this.#held;
    [this.#held, this.#bytes, this.#inputBytes] = [[], 0, 0];
    for (const item of before) if (kept.has(item)) this.#hold(item);
  }
}
