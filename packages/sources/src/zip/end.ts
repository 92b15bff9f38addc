/** Finds a zip's directory from the record at its end. */
import { TAIL_BYTES } from "../sniff.ts";
import { Unreadable } from "../unreadable.ts";
import { sizeOf, type Window } from "../window.ts";
import { Central, End, End64, Local, Locator64, read64 } from "./records.ts";

/**
 * Where the directory starts, and how many members it lists. If something was put before the zip without correcting
 * its offsets, `shift` is the length of that prefix. If the zip `wraps`, its offsets have lost their bits past the 32nd.
 */
export type DirectoryLocation = { start: number; count: number; shift: number; wraps?: boolean };

/** Offsets without zip64 begin again from 0 here. */
export const WRAP = 2 ** 32;

export function findDirectory(window: Window): DirectoryLocation {
  const from = Math.max(0, sizeOf(window.source) - TAIL_BYTES);
  const tail = Buffer.from(window.read(from, TAIL_BYTES));
  let failure = new Unreadable("truncated", "the zip is truncated: the directory at its end is missing");
  let isLast = true;
  // A comment may hold what looks like an end record.
  for (let at = tail.length - End.Bytes; at >= 0; at--) {
    if (tail.readUInt32LE(at) !== End.Signature) continue;
    const endsFile = at + End.Bytes + tail.readUInt16LE(at + End.CommentLength) === tail.length;
    const location = isLast || endsFile ? locate(window, from + at) : failure;
    if (!(location instanceof Unreadable)) return location;
    if (isLast) failure = location;
    isLast = false;
  }
  throw failure;
}

/** Locates the directory from the end record at `position`, or returns what is wrong. */
function locate(window: Window, position: number): DirectoryLocation | Unreadable {
  const has = (start: number, signature: number, length = 4) => {
    const at = window.cover(start, length);
    return at >= 0 && window.words.getUint32(at, true) === signature;
  };
  const { disk, count, size, start, end } = readEnd(window, position, has);
  if (disk !== 0)
    return new Unreadable(
      "unsupported",
      "the zip is one part of a split archive; join the parts, as zip -s 0 does",
    );
  const shift = end - size - start;
  // The Mac's own zipper does not turn to zip64 when it passes 4 GiB.
  if (shift > 0 && shift % WRAP === 0 && has(start + shift, Central.Signature))
    return { start: start + shift, count, shift: 0, wraps: true };
  // A prefix must not itself begin like a zip, or several zips joined together would be read as the last one alone.
  const mayHavePrefix = shift > 0 && !has(0, Local.Signature);
  if (count === 0 && size === 0 && (shift === 0 || mayHavePrefix)) return { start: end, count, shift };
  if ((shift === 0 || mayHavePrefix) && has(start + shift, Central.Signature))
    return { start: start + shift, count, shift };
  if (has(start, Central.Signature) && !has(start + shift, Central.Signature))
    return { start, count, shift: 0 };
  return new Unreadable(
    "damaged",
    "the zip is truncated, damaged or joined to another: its directory is not where it should be",
  );
}

function readEnd(
  window: Window,
  position: number,
  has: (start: number, signature: number, length: number) => boolean,
) {
  const locator = position - Locator64.Bytes;
  if (has(locator, Locator64.Signature, Locator64.Bytes)) {
    const at = window.cover(locator, Locator64.Bytes);
    // Behind a prefix the stated offset is wrong, but the record nearly always stands just before its locator.
    const candidates = [locator - End64.Bytes, read64(window.words, at + Locator64.Offset)];
    const end = candidates.find((start) => has(start, End64.Signature, End64.Bytes));
    if (end !== undefined) {
      const at = window.cover(end, End64.Bytes);
      const [count, size, start] = [End64.Count, End64.DirectorySize, End64.DirectoryStart].map((field) =>
        read64(window.words, at + field),
      );
      return { disk: window.words.getUint32(at + End64.Disk, true), count, size, start, end };
    }
  }
  const record = Buffer.from(window.read(position, End.Bytes));
  return {
    disk: record.readUInt16LE(End.Disk),
    count: record.readUInt16LE(End.Count),
    size: record.readUInt32LE(End.DirectorySize),
    start: record.readUInt32LE(End.DirectoryStart),
    end: position,
  };
}
