/**
 * Neighbouring entries of one kind as a few flat arrays. The main thread can count, cut and post a block without an
 * object for each entry; those are made by whoever walks it, which is nearly always a worker.
 */
import { type Batch, type Entry, viewsOf } from "./entry.ts";
import type { Expansion } from "./expansion.ts";
import { inflateFrames, unframe } from "./zip/frames.ts";

/** A block's plain data, which is all that arrives when a block is posted to another thread. */
export type BlockData = {
  kind: Exclude<Entry["kind"], "fault">;
  /** The text that every name begins with. In a block of lines, it is the file's whole name. */
  prefix: string;
  depth: number;
  /** The rest of each name, joined into one string. `textEnds` says where each one ends. Lines have their `position` here. */
  text: string;
  textEnds: Uint32Array;
  /** The entries' bytes, joined in the same way. A zip's members are wrapped in gzip frames (see zip/frames.ts). */
  bytes: Uint8Array;
  byteEnds: Uint32Array;
  /** The number of each line. */
  lines: number[];
};

export class Block implements Batch<Entry> {
  /** This is private so that it is not copied when the block is posted. */
  readonly #expansion: Expansion | undefined;

  readonly #view: ReturnType<typeof viewsOf>;

  constructor(
    readonly data: BlockData,
    expansion?: Expansion,
  ) {
    this.#expansion = expansion;
    this.#view = viewsOf(data.bytes);
  }

  get length(): number {
    return this.data.textEnds.length;
  }

  get weight(): number {
    return this.data.text.length + this.data.bytes.length;
  }

  at(index: number): Entry {
    const { kind, prefix, depth, lines } = this.data;
    if (kind === "line") {
      const position = this.data.text === "" ? undefined : this.#textAt(index);
      return { kind, name: prefix, depth, line: lines[index], bytes: this.#bytesAt(index), position };
    }
    const name = prefix + this.#textAt(index);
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
    const cut = <T extends string | Uint8Array>(whole: T, ends: Uint32Array) => {
      const start = ends[from - 1] ?? 0;
      const kept = ends.slice(from, to);
      return [whole.slice(start, kept.at(-1) ?? start) as T, kept.map((end) => end - start)] as const;
    };
    const [text, textEnds] = cut(data.text, data.textEnds);
    const [bytes, byteEnds] = cut(data.bytes, data.byteEnds);
    return new Block(
      { ...data, text, textEnds, bytes, byteEnds, lines: data.lines.slice(from, to) },
      this.#expansion,
    );
  }

  filter(keeps: (entry: Entry) => boolean): Block {
    const { data } = this;
    const kept = [...data.textEnds.keys()].filter((index) => keeps(this.at(index)));
    const texts = kept.map((index) => this.#textAt(index));
    const parts = kept.map((index) => this.#bytesAt(index));
    const lines = data.kind === "line" ? kept.map((index) => data.lines[index]) : [];
    const bytes = new Uint8Array(Buffer.concat(parts));
    const filtered = {
      ...data,
      text: texts.join(""),
      textEnds: endsOf(texts),
      bytes,
      byteEnds: endsOf(parts),
      lines,
    };
    return new Block(filtered, this.#expansion);
  }

  /**
   * Returns the block with all of its zipped entries inflated in one call. If any is damaged, the block is returned
   * unchanged, so that reading them one by one shows which.
   */
  inflated(): Block {
    const inflated = this.data.kind === "zipped" && inflateFrames(this.data.bytes, this.data.byteEnds);
    return inflated ? new Block({ ...this.data, kind: "bytes", ...inflated }) : this;
  }

  #textAt(index: number): string {
    const { textEnds, text } = this.data;
    return text.slice(index === 0 ? 0 : textEnds[index - 1], textEnds[index]);
  }

  #bytesAt(index: number): Uint8Array {
    const { byteEnds } = this.data;
    const start = index === 0 ? 0 : byteEnds[index - 1];
    return this.#view(start, byteEnds[index] - start);
  }
}

export function endsOf(parts: { length: number }[]): Uint32Array {
  const ends = new Uint32Array(parts.length);
  for (let index = 0, end = 0; index < parts.length; index++) {
    end += parts[index].length;
    ends[index] = end;
  }
  return ends;
}
