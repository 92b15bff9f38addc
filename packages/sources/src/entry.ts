import type { Expansion } from "./expansion.ts";

/** One input, found but not yet read. `name` is the `file` column. `depth` counts the archives around it. */
export type Entry = { name: string; depth: number } & (
  | {
      kind: "file" /** Given only where the name is not the path: its bytes are not UTF-8. */;
      path?: Uint8Array;
    }
  | { kind: "bytes"; bytes: Uint8Array /** For its row's message. */; note?: string }
  | { kind: "zipped"; bytes: Uint8Array; deflated: boolean; size: number; crc: number; expansion?: Expansion }
  | { kind: "line"; line: number; text: string }
  | { kind: "fault"; message: string }
);

/** Things that travel together: an array, or a `Block`. */
export type Batch<T> = Iterable<T> & {
  readonly length: number;
  /** The bytes that it holds, if it knows. */
  readonly weight?: number;
  at(index: number): T | undefined;
  slice(from: number, to?: number): Batch<T>;
  filter(keeps: (item: T) => boolean): Batch<T>;
};

/** Entries travel in batches, since a promise for each would cost more than scoring it. */
export type Entries = AsyncIterable<Batch<Entry>>;
export const BATCH = 1024;
export const BATCH_BYTES = 1 << 20;
/** Up to this size, an archive's member shares a block with its neighbours. */
export const SMALL_MEMBER = 0xffff;

export type Limits = {
  maxFileSize: number;
  /** For an archive that has to be held in memory: any but a tar or gzip, unless it is a file of its own. */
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

/** Several times quicker than `subarray`, above all on a Buffer. */
export function view(bytes: Uint8Array, start: number, length: number): Uint8Array {
  return new Uint8Array(bytes.buffer, bytes.byteOffset + start, length);
}

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The same bytes, but no small part of a large buffer, which would be kept alive and posted whole. */
export function detached(bytes: Uint8Array): Uint8Array {
  return bytes.buffer.byteLength > bytes.length + Buffer.poolSize ? new Uint8Array(bytes) : bytes;
}
