import type { Expansion } from "./expansion.ts";

/** One input, found but not yet read. `name` is the `file` column. `depth` counts the archives around it. */
export type Entry = { name: string; depth: number } & (
  | {
      kind: "file" /** Given only where the name is not the path: its bytes are not UTF-8. */;
      path?: Uint8Array;
    }
  | { kind: "bytes"; bytes: Uint8Array }
  | { kind: "zipped"; bytes: Uint8Array; deflated: boolean; size: number; crc: number; expansion?: Expansion }
  | { kind: "line"; line: number; text: string }
  | { kind: "fault"; message: string }
);

/** Entries travel in batches, since a promise for each would cost more than scoring it. */
export type Entries = AsyncIterable<Entry[]>;
export const BATCH = 512;
export const BATCH_BYTES = 1 << 20;

export type Limits = {
  maxFileSize: number;
  /** For a zip that has to be held in memory. */
  maxZipSize: number;
  /** As a multiple of the outermost archive's own size. */
  maxExpansion: number;
  maxDepth: number;
};

export const DEFAULT_LIMITS: Limits = {
  maxFileSize: 64 * 2 ** 20,
  maxZipSize: 256 * 2 ** 20,
  // One layer of deflate cannot pass 1,032, so only nesting or overlapping entries reach this.
  maxExpansion: 2000,
  maxDepth: 8,
};

export function fault(name: string, message: string): Entry {
  return { kind: "fault", name, depth: 0, message };
}

/** The memory an entry holds while it waits. */
export function weightOf(entry: Entry): number {
  if (entry.kind === "line") return entry.text.length;
  return entry.kind === "bytes" || entry.kind === "zipped" ? entry.bytes.length : 0;
}

/** Collects entries until there are enough to hand on. */
export class Batcher {
  #entries: Entry[] = [];
  #weight = 0;

  add(entry: Entry): void {
    this.#entries.push(entry);
    this.#weight += weightOf(entry);
  }

  get isFull(): boolean {
    return this.#entries.length >= BATCH || this.#weight >= BATCH_BYTES;
  }

  /** The batch so far, unless it is empty. */
  *flush(): Generator<Entry[]> {
    const entries = this.#entries;
    this.#entries = [];
    this.#weight = 0;
    if (entries.length > 0) yield entries;
  }
}

/** Several times quicker than `subarray`, above all on a Buffer. */
export function view(bytes: Uint8Array, start: number, length: number): Uint8Array {
  return new Uint8Array(bytes.buffer, bytes.byteOffset + start, length);
}
