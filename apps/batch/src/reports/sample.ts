import { grouped } from "@orecart/messages";
import { embeddedJson } from "@orecart/report/drawing";

/**
 * Keeps every `stride`th item of a stream of unknown length, within limits on their number and their size in a
 * page. Passing either limit doubles the stride, so the same stream always gives the same sample.
 */
export class Sample<T> {
  stride = 1;
  seen = 0;
  #kept: { index: number; bytes: number; value: T }[] = [];
  #bytes = 0;

  constructor(
    readonly mostItems: number,
    readonly mostBytes: number,
  ) {}

  /** `make` is called only for an item that is kept. */
  offer(make: () => T): void {
    const index = this.seen++;
    if (index % this.stride !== 0) return;
    const value = make();
    const bytes = Buffer.byteLength(embeddedJson(value));
    this.#kept.push({ index, bytes, value });
    this.#bytes += bytes;
    while (this.#kept.length > 1 && (this.#kept.length > this.mostItems || this.#bytes > this.mostBytes)) {
      this.stride *= 2;
      this.#kept = this.#kept.filter((item) => item.index % this.stride === 0);
      this.#bytes = this.#kept.reduce((sum, item) => sum + item.bytes, 0);
    }
  }

  get share(): string {
    return this.stride === 1 ? "all" : `1 in every ${grouped(this.stride)}`;
  }

  get values(): T[] {
    return this.#kept.map((item) => item.value);
  }
}
