import { OrecartError, type OrecartErrorCode } from "@orecart/core/puzzle";
import type { Expansion } from "./expansion.ts";
import { asUnreadable, type UnreadableCode } from "./unreadable.ts";

/** One input, found but not yet read. `name` is the `file` column. `depth` counts the archives around it. */
export type Entry = { name: string; depth: number } & (
  | {
      kind: "file";
      /** The exact path. It is given only if it is not UTF-8, so that `name` cannot spell it. */
      path?: Uint8Array;
    }
  | {
      kind: "bytes";
      bytes: Uint8Array;
      /** A remark to add to the message in this entry's row. */
      note?: string;
      /** Set for one of the inputs of a file that was split: the file's name, and the lines of it above `bytes`. */
      splitFrom?: { file: string; linesAbove: number };
    }
  | { kind: "zipped"; bytes: Uint8Array; deflated: boolean; size: number; crc: number; expansion?: Expansion }
  | {
      /** A line of JSON Lines, or an element of a JSON array. `name` is that of its file. */
      kind: "line";
      line: number;
      bytes: Uint8Array;
      /** An element's position in its array, from 1. */
      position?: string;
    }
  | { kind: "fault"; message: string; status: "unreadable"; code: UnreadableCode }
  | { kind: "fault"; message: string; status: "invalid"; code: OrecartErrorCode }
);

/** A group of items that are handed on together. It is an array or a `Block`. */
export type Batch<T> = Iterable<T> & {
  readonly length: number;
  /** How many bytes the batch holds, if that is known. */
  readonly weight?: number;
  at(index: number): T | undefined;
  slice(from: number, to?: number): Batch<T>;
  filter(keeps: (item: T) => boolean): Batch<T>;
};

/** Entries travel in batches, since a promise for each would cost more than scoring it. */
export type Entries = AsyncIterable<Batch<Entry>>;
/** A batch is full once it has this many entries. */
export const BATCH = 4096;
/** A batch is also full once it holds this many bytes. */
export const BATCH_BYTES = 1 << 20;
/** Up to this size, an archive's member shares a block with its neighbours. */
export const SMALL_MEMBER = 0xffff;

export type Limits = {
  maxFileSize: number;
  /**
   * The size limit for an archive that has to be held in memory. That is any archive inside another or in a pipe,
   * except a tar or gzip, which is streamed.
   */
  maxZipSize: number;
  /** How much may come out of an archive, as a multiple of the outermost archive's own size. */
  maxExpansion: number;
  maxDepth: number;
};

export const DEFAULT_LIMITS: Limits = {
  maxFileSize: 64 * 2 ** 20,
  maxZipSize: 256 * 2 ** 20,
  // Deflate shrinks data at most 1,032 times, so only nested or overlapping entries reach this.
  maxExpansion: 2000,
  maxDepth: 8,
};

/** The entry for something that gives no input. An OrecartError says that its bytes were read, and make no sense. */
export function fault(name: string, error: unknown): Entry {
  const common = { kind: "fault", name, depth: 0 } as const;
  if (error instanceof OrecartError)
    return { ...common, status: "invalid", code: error.code, message: error.message };
  const { code, message } = asUnreadable(error);
  return { ...common, status: "unreadable", code, message };
}

/** Returns part of `bytes` without copying. It is several times quicker than `subarray`, above all on a Buffer. */
export function view(bytes: Uint8Array, start: number, length: number): Uint8Array {
  return new Uint8Array(bytes.buffer, bytes.byteOffset + start, length);
}

/** `view`, for many parts of the same bytes. It asks for their buffer only once, which is half the cost of a view. */
export function viewsOf({ buffer, byteOffset }: Uint8Array): (start: number, length: number) => Uint8Array {
  return (start, length) => new Uint8Array(buffer, byteOffset + start, length);
}

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/**
 * Copies the bytes if they are a small part of a large buffer, which would otherwise be kept alive and posted
 * whole.
 */
export function detached(bytes: Uint8Array): Uint8Array {
  return bytes.buffer.byteLength > bytes.length + Buffer.poolSize ? new Uint8Array(bytes) : bytes;
}
