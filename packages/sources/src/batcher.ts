import { Block, type BlockData, endsOf } from "./block.ts";
import { BATCH, BATCH_BYTES, type Batch, type Entry } from "./entry.ts";
import type { Expansion } from "./expansion.ts";
import { FRAME_BYTES, frame, type Zipped } from "./zip/frames.ts";

/** Roughly how many bytes an entry holds in memory while it waits to be read. */
export function weightOf(entry: Entry): number {
  return "bytes" in entry ? entry.bytes.length : 0;
}

/** Collects entries until there are enough to hand on. Neighbours of one kind form a block. */
export class Batcher {
  readonly #ready: Batch<Entry>[] = [];
  #kind: BlockData["kind"] | "loose" = "loose";
  #loose: Entry[] = [];
  #texts: string[] = [];
  #byteEnds: number[] = [];
  #lines: number[] = [];
  #bytes = new Uint8Array();
  #used = 0;
  #weight = 0;

  constructor(
    readonly prefix = "",
    readonly origin: { depth: number; expansion?: Expansion } = { depth: 0 },
  ) {}

  /** Adds an entry that fits in no block. Its name must be complete, since `prefix` is not put before it. */
  add(entry: Entry): void {
    this.#switchTo("loose");
    this.#loose.push(entry);
    this.#weight += weightOf(entry);
  }

  addFile(name: string): void {
    this.#switchTo("file");
    this.#push(name, 0);
  }

  addLine(line: number, bytes: Uint8Array, position = ""): void {
    this.#switchTo("line");
    this.#lines.push(line);
    this.#copy(position, bytes);
  }

  /** Adds a file's content. The bytes are copied, so the caller may reuse them. */
  addBytes(name: string, bytes: Uint8Array): void {
    this.#switchTo("bytes");
    this.#copy(name, bytes);
  }

  /** Adds a zip's member as it is stored. The bytes are copied, so the caller may reuse them. */
  addZipped(name: string, stored: Uint8Array, zipped: Zipped): void {
    this.#switchTo("zipped");
    this.#used = frame(stored, zipped, this.#reserve(stored.length + FRAME_BYTES), this.#used);
    this.#push(name, Math.max(stored.length, zipped.size));
  }

  get isFull(): boolean {
    return (
      this.#ready.length > 0 ||
      this.#texts.length + this.#loose.length >= BATCH ||
      this.#weight >= BATCH_BYTES
    );
  }

  /** Returns the batches collected so far, and starts afresh. None of them is empty. */
  flush(): Batch<Entry>[] {
    this.#seal();
    return this.#ready.splice(0);
  }

  #copy(name: string, bytes: Uint8Array): void {
    this.#reserve(bytes.length).set(bytes, this.#used);
    this.#used += bytes.length;
    this.#push(name, bytes.length);
  }

  #push(text: string, weight: number): void {
    this.#texts.push(text);
    this.#byteEnds.push(this.#used);
    this.#weight += weight + text.length;
  }

  #reserve(length: number): Uint8Array {
    if (this.#used + length > this.#bytes.length) {
      const larger = new Uint8Array((this.#used + length) * 2);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    return this.#bytes;
  }

  #switchTo(kind: BlockData["kind"] | "loose"): void {
    if (kind === this.#kind) return;
    this.#seal();
    this.#kind = kind;
  }

  #seal(): void {
    const kind = this.#kind;
    if (this.#texts.length + this.#loose.length === 0) return;
    if (kind === "loose") this.#ready.push(this.#loose);
    else {
      const data = {
        kind,
        prefix: this.prefix,
        depth: this.origin.depth,
        text: this.#texts.join(""),
        textEnds: endsOf(this.#texts),
        bytes: this.#bytes.slice(0, this.#used),
        byteEnds: new Uint32Array(this.#byteEnds),
        lines: this.#lines,
      };
      this.#ready.push(new Block(data, this.origin.expansion));
    }
    this.#loose = [];
    this.#texts = [];
    this.#byteEnds = [];
    this.#lines = [];
    this.#used = 0;
    this.#weight = 0;
  }
}
