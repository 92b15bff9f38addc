/**
 * Starting zlib costs more than inflating a floor. So small zip entries are framed as the members of one gzip
 * stream, which a single call inflates, checking each member's CRC and size as it goes.
 */
import { view } from "../entry.ts";

export type Zipped = { deflated: boolean; size: number; crc: number };

const HEADER = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0);
const TRAILER_BYTES = 8;
/** The size of the header with which deflate holds uncompressed bytes: a flag, their length, and its complement. */
const STORED_BYTES = 5;
/** A frame adds at most this many bytes to a member. */
export const FRAME_BYTES = HEADER.length + STORED_BYTES + TRAILER_BYTES;

/** Writes a frame at `start`, and returns where it ends. `stored` is under 64 KiB. */
export function frame(
  stored: Uint8Array,
  { deflated, size, crc }: Zipped,
  target: Uint8Array,
  start: number,
): number {
  let at = start;
  for (let index = 0; index < HEADER.length; index++) target[at++] = HEADER[index];
  if (!deflated) {
    target[at] = 1;
    write32(target, at + 1, stored.length | (~stored.length << 16));
    at += STORED_BYTES;
  }
  target.set(stored, at);
  at += stored.length;
  write32(target, at, crc);
  write32(target, at + 4, size);
  return at + TRAILER_BYTES;
}

export function unframe(framed: Uint8Array): { bytes: Uint8Array; size: number; crc: number } {
  const end = framed.length - TRAILER_BYTES;
  return {
    bytes: view(framed, HEADER.length, end - HEADER.length),
    crc: read32(framed, end),
    size: read32(framed, end + 4),
  };
}

/** Inflates all the frames. Returns their contents end to end and where each ends, or undefined if any is damaged. */
export function inflateFrames(frames: Uint8Array, ends: Uint32Array) {
  const byteEnds = new Uint32Array(ends.length);
  let size = 0;
  for (let index = 0; index < ends.length; index++) {
    size += read32(frames, ends[index] - 4);
    byteEnds[index] = size;
  }
  try {
    // The room to spare lets zlib keep to its fast loop up to the last member.
    const limits = { chunkSize: size + 1024, maxOutputLength: size + 1 };
    const inflated = process.getBuiltinModule("node:zlib").gunzipSync(frames, limits);
    return inflated.length === size ? { bytes: view(inflated, 0, size), byteEnds } : undefined;
  } catch {
    return undefined;
  }
}

function write32(bytes: Uint8Array, at: number, value: number): void {
  bytes[at] = value;
  bytes[at + 1] = value >>> 8;
  bytes[at + 2] = value >>> 16;
  bytes[at + 3] = value >>> 24;
}

function read32(bytes: Uint8Array, at: number): number {
  return (bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24)) >>> 0;
}
