/** Gets an entry's bytes. This is the part of reading that runs in the workers. */

import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import { OrecartError } from "@orecart/core/puzzle";
import { causeOf } from "@orecart/messages";
import { type Entry, view } from "./entry.ts";
import { decodeLine } from "./text-stream.ts";
import { asUnreadable, Damaged, Oversized, Unreadable } from "./unreadable.ts";

let zlib: typeof import("node:zlib") | undefined;

export const BAD_CRC = "the entry is damaged: its bytes do not match the zip's CRC";

/** Returns an entry's bytes. Those of a file on disk are valid only until the next call. */
export function readEntry(entry: Entry, maxFileSize: number): Uint8Array {
  switch (entry.kind) {
    case "bytes":
      return entry.bytes;
    case "line":
      return Buffer.from(decodeLine(entry.bytes));
    case "fault":
      throw entry.status === "invalid"
        ? new OrecartError(entry.code, entry.message)
        : new Unreadable(entry.code, entry.message);
    case "file":
      return readFile(pathOf(entry), maxFileSize);
    case "zipped":
      return unzip(entry);
  }
}

export function pathOf(entry: { name: string; path?: Uint8Array }): string | Buffer {
  return entry.path ? Buffer.from(entry.path) : entry.name;
}

/** Opens a file without blocking, in case a named pipe has taken its place since it was listed. */
export function openForReading(path: string | Buffer): number {
  try {
    return openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  } catch (error) {
    const vanished = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw vanished
      ? new Unreadable("missing", "the file vanished before it could be read")
      : asUnreadable(error);
  }
}

const scratch = Buffer.allocUnsafeSlow(1 << 16);

/** Reads a whole file. A small one costs only three system calls, because a short read shows that it has ended. */
function readFile(path: string | Buffer, maxFileSize: number): Uint8Array {
  const fd = openForReading(path);
  try {
    const length = readSync(fd, scratch, 0, scratch.length, null);
    const size = length < scratch.length ? length : fstatSync(fd).size;
    if (size > maxFileSize) throw new Oversized(size, maxFileSize);
    if (length < scratch.length) return view(scratch, 0, length);
    const bytes = Buffer.allocUnsafeSlow(size);
    return bytes.subarray(0, readFully(fd, bytes, 0));
  } catch (error) {
    throw asUnreadable(error);
  } finally {
    closeSync(fd);
  }
}

/** Fills `buffer` from `position`, as far as the file goes, and returns how many bytes that was. */
export function readFully(fd: number, buffer: Uint8Array, position: number): number {
  let filled = 0;
  while (filled < buffer.length) {
    const length = readSync(fd, buffer, filled, buffer.length - filled, position + filled);
    if (length === 0) break;
    filled += length;
  }
  return filled;
}

function unzip({ bytes, deflated, size, crc }: Entry & { kind: "zipped" }): Uint8Array {
  zlib ??= process.getBuiltinModule("node:zlib");
  let content = bytes;
  try {
    // Only the stated size was checked against the limit, so inflating must stop if the content is any larger.
    if (deflated)
      content = zlib.inflateRawSync(bytes, { chunkSize: Math.max(size + 1, 64), maxOutputLength: size + 1 });
  } catch (error) {
    const overran = (error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE";
    throw new Damaged(overran ? BAD_CRC : `the entry is damaged: ${causeOf(error)}`);
  }
  if (content.length !== size || zlib.crc32(content) !== crc) throw new Damaged(BAD_CRC);
  return content;
}
