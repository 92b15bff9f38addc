/** Exact histograms of whole numbers, in a few dozen counters however many values there are. */
import type { Bin } from "@orecart/report/score";

/** The most bars that a histogram of even bins has. */
const MOST_BINS = 48;

/** Bins of one width, which doubles whenever the values outgrow them. */
export class EvenBins {
  count = 0;
  least = Infinity;
  most = -Infinity;
  #width = 1;
  #counts = new Map<number, number>();

  add(value: number): void {
    this.count++;
    this.least = Math.min(this.least, value);
    this.most = Math.max(this.most, value);
    while (this.#binOf(this.most) - this.#binOf(this.least) >= MOST_BINS) {
      const narrow = this.#counts;
      this.#counts = new Map();
      this.#width *= 2;
      for (const [bin, count] of narrow) this.#put(Math.floor(bin / 2), count);
    }
    this.#put(this.#binOf(value), 1);
  }

  get bins(): Bin[] {
    return [...this.#counts]
      .sort(([a], [b]) => a - b)
      .map(([bin, count]) => ({ from: bin * this.#width, to: (bin + 1) * this.#width, count }));
  }

  #binOf(value: number): number {
    return Math.floor(value / this.#width);
  }

  #put(bin: number, count: number): void {
    this.#counts.set(bin, (this.#counts.get(bin) ?? 0) + count);
  }
}

/** Bins that double in width: 0, 1, 2 to 3, 4 to 7 and so on. */
export class DoublingBins {
  readonly #counts: number[] = [];

  add(value: number): void {
    const bin = value < 2 ** 32 ? 32 - Math.clz32(value) : value.toString(2).length;
    this.#counts[bin] = (this.#counts[bin] ?? 0) + 1;
  }

  get bins(): Bin[] {
    return this.#counts.flatMap((count, bin) => ({ from: Math.floor(2 ** (bin - 1)), to: 2 ** bin, count }));
  }
}
