import { Block, type BlockData, endsOf } from "./block.ts";
import { BATCH, BATCH_BYTES, type Batch, type Entry } from "./entry.ts";
import type { Expansion } from "./expansion.ts";
import { FileBlock, type OpenFile, Place } from "./file-block.ts";
import { FRAME_BYTES, frame, type Zipped } from "./zip/frames.ts";

/** Roughly how many bytes an entry holds in memory while it waits to be read. */
export function weightOf(entry: Entry): number {
  return "bytes" in entry ? entry.bytes.length : 0;
}

/** Entries of the kinds that end in "in file" are not copied. The batch holds only their positions, for a worker to read. */
type Kind = BlockData["kind"] | "loose" | "line in file" | "zipped in file";

/** Collects entries until there are enough to hand on. Neighbours of one kind form a block. */
export class Batcher {
  readonly #ready: Batch<Entry>[] = [];
  #kind: Kind = "loose";
  #count = 0;
  #places = new Float64Array();
  #loose: Entry[] = [];
  #texts: string[] = [];
  #byteEnds: number[] = [];
  #lines: number[] = [];
  #bytes = new Uint8Array();
  #used = 0;
  #weight = 0;

  constructor(
    readonly prefix = "",
    readonly origin: { depth: number; expansion?: Expansion; nameEncoding?: string } = { depth: 0 },
    private readonly file?: OpenFile,
  ) {}

  /** Adds an entry that fits in no block. Its name must be complete, since `prefix` is not put before it. */
  add(entry: Entry): void {
    this.#switchTo("loose");
    this.#loose.push(entry);
    this.#count++;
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

  /** Adds a line by where it lies in the batcher's file. */
  placeLine(line: number, start: number, length: number): void {
    this.#switchTo("line in file");
    // A block is read in one piece, and so weighs as much as the blank lines within it too.
    if (this.#count > 0 && start - this.#places[Place.Start] > BATCH_BYTES) this.#seal();
    this.#place(line, start, length);
    this.#weight = start + length - this.#places[Place.Start];
  }

  /** Adds a zip's member by where its directory record and its header lie in the batcher's file. */
  placeMember(record: number, start: number, size: number): void {
    this.#switchTo("zipped in file");
    this.#place(record, start, size);
    this.#weight += size;
  }

  get isFull(): boolean {
    return this.#ready.length > 0 || this.#count >= BATCH || this.#weight >= BATCH_BYTES;
  }

  /** Returns the batches collected so far, and starts afresh. None of them is empty. */
  flush(): Batch<Entry>[] {
    this.#seal();
    return this.#ready.splice(0);
  }

  #place(key: number, start: number, length: number): void {
    const at = Place.Count * this.#count++;
    if (at === this.#places.length) {
      const larger = new Float64Array(2 * at + Place.Count);
      larger.set(this.#places);
      this.#places = larger;
    }
    this.#places[at + Place.Key] = key;
    this.#places[at + Place.Start] = start;
    this.#places[at + Place.Length] = length;
  }

  #copy(name: string, bytes: Uint8Array): void {
    this.#reserve(bytes.length).set(bytes, this.#used);
    this.#used += bytes.length;
    this.#push(name, bytes.length);
  }

  #push(text: string, weight: number): void {
    this.#texts.push(text);
    this.#count++;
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

  #switchTo(kind: Kind): void {
    if (kind === this.#kind) return;
    this.#seal();
    this.#kind = kind;
  }

  #seal(): void {
    const kind = this.#kind;
    if (this.#count === 0) return;
    const {
      prefix,
      origin: { depth, expansion, nameEncoding },
    } = this;
    if (kind === "loose") this.#ready.push(this.#loose);
    else if (kind === "line in file" || kind === "zipped in file") {
      const where = { file: this.file as OpenFile, places: this.#places.slice(0, Place.Count * this.#count) };
      this.#ready.push(
        new FileBlock(
          { kind: kind === "line in file" ? "line" : "zipped", prefix, depth, nameEncoding, ...where },
          this.#weight,
          expansion,
        ),
      );
    } else {
      const names = { text: this.#texts.join(""), textEnds: endsOf(this.#texts) };
      const content = {
        bytes: this.#bytes.slice(0, this.#used),
        byteEnds: new Uint32Array(this.#byteEnds),
        lines: this.#lines,
      };
      this.#ready.push(new Block({ kind, prefix, depth, ...names, ...content }, expansion));
    }
    this.#count = 0;
    this.#loose = [];
    this.#texts = [];
    this.#byteEnds = [];
    this.#lines = [];
    this.#used = 0;
    this.#weight = 0;
  }
}
