/**
 * Neighbouring entries of one kind as a few flat arrays. The main thread can count, cut and post a block without an
 * object for each entry; those are made by whoever walks it, which is nearly always a worker.
 */
import { type Batch, type Entry, view } from "./entry.ts";
import type { Expansion } from "./expansion.ts";
import { inflateFrames, unframe } from "./zip/frames.ts";

/** All that is left of a block once it has been posted. */
export type BlockData = {
  kind: Exclude<Entry["kind"], "fault">;
  /** What every name begins with. For lines, the file's whole name. */
  prefix: string;
  depth: number;
  /** The rest of each name, or each line's text. */
  texts: string[];
  /** Where each entry's bytes end, or each line's number. */
  numbers: Uint32Array;
  /** End to end. Those of a zip are in frames. */
  bytes: Uint8Array;
};

export class Block implements Batch<Entry> {
  /** Private, so that it is not posted. */
  readonly #expansion: Expansion | undefined;

  constructor(
    readonly data: BlockData,
    expansion?: Expansion,
  ) {
    this.#expansion = expansion;
  }

  get length(): number {
    return this.data.texts.length;
  }

  get weight(): number {
    const { texts, bytes } = this.data;
    return texts.reduce((sum, text) => sum + text.length, bytes.length);
  }

  at(index: number): Entry {
    const { kind, prefix, depth, texts, numbers } = this.data;
    if (kind === "line") return { kind, name: prefix, depth, line: numbers[index], text: texts[index] };
    const name = prefix + texts[index];
    if (kind === "file") return { kind, name, depth };
    const bytes = this.#bytesAt(index);
    if (kind === "bytes") return { kind, name, depth, bytes };
    return { kind, name, depth, ...unframe(bytes), deflated: true, expansion: this.#expansion };
  }

  *[Symbol.iterator](): Iterator<Entry> {
    for (let index = 0; index < this.length; index++) yield this.at(index);
  }

  slice(from: number, to = this.length): Block {
    const { data } = this;
    const [texts, numbers] = [data.texts.slice(from, to), data.numbers.slice(from, to)];
    if (data.bytes.length === 0) return new Block({ ...data, texts, numbers }, this.#expansion);
    const start = data.numbers[from - 1] ?? 0;
    const bytes = data.bytes.slice(start, numbers.at(-1) ?? start);
    return new Block({ ...data, texts, numbers: numbers.map((end) => end - start), bytes }, this.#expansion);
  }

  filter(keeps: (entry: Entry) => boolean): Block {
    const { data } = this;
    const kept = [...data.texts.keys()].filter((index) => keeps(this.at(index)));
    const parts = data.bytes.length === 0 ? [] : kept.map((index) => this.#bytesAt(index));
    let end = 0;
    const numbers = Uint32Array.from(kept, (index, at) => {
      end += parts[at]?.length ?? 0;
      return data.kind === "line" ? data.numbers[index] : end;
    });
    const texts = kept.map((index) => data.texts[index]);
    return new Block(
      { ...data, texts, numbers, bytes: new Uint8Array(Buffer.concat(parts)) },
      this.#expansion,
    );
  }

  /** With all of a zip's entries inflated in one call. If one is damaged they stay as they are, to learn which. */
  inflated(): Block {
    const inflated = this.data.kind === "zipped" && inflateFrames(this.data.bytes, this.data.numbers);
    return inflated ? new Block({ ...this.data, kind: "bytes", ...inflated }) : this;
  }

  #bytesAt(index: number): Uint8Array {
    const { numbers, bytes } = this.data;
    const start = index === 0 ? 0 : numbers[index - 1];
    return view(bytes, start, numbers[index] - start);
  }
}

/** A batch of entries that was posted to this thread, ready to be read. */
export function received(posted: unknown): Batch<Entry> {
  return Array.isArray(posted) ? posted : new Block((posted as Block).data).inflated();
}
