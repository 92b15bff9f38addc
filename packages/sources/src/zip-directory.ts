import { causeOf } from "@orecart/messages";
import yauzl from "yauzl";
import { Unreadable } from "./unreadable.ts";
import { Window, type ZipSource } from "./zip-window.ts";

const DIRECTORY_HEADER = { bytes: 46, signature: 0x02014b50, flags: 8 };
const END_RECORD = {
  bytes: 22,
  signature: "PK\x05\x06",
  directorySize: 12,
  directoryStart: 16,
  commentLength: 20,
};
const ZIP64_LOCATOR = { bytes: 20, signature: 0x07064b50 };
const STRONG_ENCRYPTION = 0x40;

/** Gives yauzl the directory through a window, and answers at once, so that listing needs no event loop. */
class DirectoryReader extends yauzl.RandomAccessReader {
  constructor(readonly window: Window) {
    super();
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, read?: number) => void,
  ) {
    const count = this.window.copy(position, length, buffer, offset);
    // yauzl ends the whole listing at this flag. Such an entry is marked as encrypted too, and gets its own row.
    if (count === DIRECTORY_HEADER.bytes && buffer.readUInt32LE(offset) === DIRECTORY_HEADER.signature) {
      buffer[offset + DIRECTORY_HEADER.flags] &= ~STRONG_ENCRYPTION;
    }
    done(null, count);
  }
}

export async function openDirectory(source: ZipSource) {
  const window = new Window(source);
  const size = trueSize(window, Buffer.isBuffer(source) ? source.length : source.size);
  const options = { decodeStrings: false, validateEntrySizes: false, autoClose: false };
  const damaged = (error: unknown) =>
    new Unreadable(
      causeOf(error).includes("signature not found")
        ? "the zip is truncated: the directory at its end is missing"
        : `the zip's directory is damaged: ${causeOf(error)}`,
    );
  const zip = await yauzl
    .fromRandomAccessReaderPromise(new DirectoryReader(window), size, options)
    .catch((error) => {
      throw damaged(error);
    });
  let result: yauzl.Entry | Error;
  const keep = (value: typeof result) => {
    result = value;
  };
  zip.on("entry", keep).on("error", keep);
  return {
    count: zip.entryCount,
    /** The Mac's own zipper lets the count wrap at 65,536, so entries past it are looked for. */
    hasNext(): boolean {
      if (zip.entriesRead < zip.entryCount) return true;
      const head = Buffer.from(window.read(Number(zip.readEntryCursor), 4));
      if (head.length < 4 || head.readUInt32LE() !== DIRECTORY_HEADER.signature) return false;
      zip.entryCount++;
      return true;
    },
    next(): yauzl.Entry {
      zip.readEntry();
      if (result instanceof Error) throw damaged(result);
      return result;
    },
  };
}

/** Leaves off stray bytes after the end record, which yauzl refuses, and notices two zips joined, which it misses. */
function trueSize(window: Window, size: number): number {
  const start = Math.max(0, size - 0xffff - END_RECORD.bytes - ZIP64_LOCATOR.bytes);
  const tail = Buffer.from(window.read(start, size - start));
  const at = tail.lastIndexOf(END_RECORD.signature, Math.max(0, tail.length - END_RECORD.bytes), "latin1");
  if (at < 0 || at + END_RECORD.bytes > tail.length) return size;
  const isZip64 =
    at >= ZIP64_LOCATOR.bytes && tail.readUInt32LE(at - ZIP64_LOCATOR.bytes) === ZIP64_LOCATOR.signature;
  const directoryEnd =
    tail.readUInt32LE(at + END_RECORD.directoryStart) + tail.readUInt32LE(at + END_RECORD.directorySize);
  if (!isZip64 && directoryEnd !== start + at) {
    throw new Unreadable(
      "the zip is truncated, damaged or joined to another: its directory is not where it should be",
    );
  }
  return Math.min(size, start + at + END_RECORD.bytes + tail.readUInt16LE(at + END_RECORD.commentLength));
}
