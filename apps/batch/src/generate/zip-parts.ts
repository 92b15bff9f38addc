/**
 * Writes a Zip64-capable archive of small files in one pass. The usual library for this, yazl, searches its
 * whole list for every entry it writes, which takes quadratic time on the million entries that this is for.
 */
import { crc32, deflateRawSync } from "node:zlib";

type Field = [bytes: 2 | 4 | 8, value: number];

/** The ZIP compression method for deflate. */
const DEFLATE = 8;
/** The ZIP flag that marks a name as UTF-8. */
const UTF8_NAME = 0x800;
/** Zip64 needs version 4.5 of the format. */
const ZIP64_VERSION = 45;
/** Every entry is dated 2000-01-01, so that the same seed gives the same bytes. */
const DOS_DATE = (20 << 9) | (1 << 5) | 1;
/** Options for small files, for which setting up zlib's full tables costs more than the compression does. */
const SMALL_TABLES = { windowBits: 11, memLevel: 4, chunkSize: 2048 };
/** An archive with this many entries needs Zip64 records. */
const MAX_16 = 0xffff;
/** An offset of this many bytes needs Zip64 records. */
const MAX_32 = 0xffffffff;

export function* zipParts(files: Iterable<{ name: string; bytes: Buffer }>): Generator<Buffer> {
  const directory: Buffer[] = [];
  const recent: Buffer[] = [];
  let count = 0;
  let offset = 0;
  for (const { name, bytes } of files) {
    const deflated = deflateRawSync(bytes, bytes.length < 1024 ? SMALL_TABLES : {});
    const far = offset >= MAX_32;
    const shared: Field[] = [
      [2, far ? ZIP64_VERSION : 20],
      [2, Buffer.byteLength(name) > name.length ? UTF8_NAME : 0],
      [2, DEFLATE],
      [2, 0], // time
      [2, DOS_DATE],
      [4, crc32(bytes)],
      [4, deflated.length],
      [4, bytes.length],
      [2, Buffer.byteLength(name)],
    ];
    const local = Buffer.concat([record([4, 0x04034b50], ...shared, [2, 0]), Buffer.from(name), deflated]);
    const extra = far ? record([2, 1], [2, 8], [8, offset]) : record();
    // The eight zero bytes and the two after them are the comment's length, the disk and the attributes.
    const central = record(
      [4, 0x02014b50],
      [2, ZIP64_VERSION],
      ...shared,
      [2, extra.length],
      [8, 0],
      [2, 0],
      [4, Math.min(offset, MAX_32)],
    );
    recent.push(central, Buffer.from(name), extra);
    // Small buffers are slices of a shared pool and would keep all of it alive, so they are regularly copied into
    // one.
    if (++count % 1024 === 0) directory.push(Buffer.concat(recent.splice(0)));
    offset += local.length;
    yield local;
  }
  directory.push(Buffer.concat(recent));
  yield* directory;

  const size = directory.reduce((sum, entry) => sum + entry.length, 0);
  if (count >= MAX_16 || offset + size >= MAX_32) {
    yield record(
      [4, 0x06064b50],
      [8, 44],
      [2, ZIP64_VERSION],
      [2, ZIP64_VERSION],
      [8, 0],
      [8, count],
      [8, count],
      [8, size],
      [8, offset],
    );
    yield record([4, 0x07064b50], [4, 0], [8, offset + size], [4, 1]);
  }
  const counted: Field = [2, Math.min(count, MAX_16)];
  yield record(
    [4, 0x06054b50],
    [4, 0],
    counted,
    counted,
    [4, Math.min(size, MAX_32)],
    [4, Math.min(offset, MAX_32)],
    [2, 0],
  );
}

/** Whether a file begins as one of these archives does, with an entry whose name has this ending. */
export function isOwnZip(head: Buffer, ending: string): boolean {
  const [DATE_AT, NAME_LENGTH_AT, NAME_AT] = [12, 26, 30];
  if (head.length < NAME_AT || head.readUInt16LE(DATE_AT) !== DOS_DATE) return false;
  return head.toString("utf8", NAME_AT, NAME_AT + head.readUInt16LE(NAME_LENGTH_AT)).endsWith(ending);
}

function record(...fields: Field[]): Buffer {
  const buffer = Buffer.allocUnsafe(fields.reduce((sum, [bytes]) => sum + bytes, 0));
  let at = 0;
  for (const [bytes, value] of fields) {
    at = bytes === 8 ? buffer.writeBigUInt64LE(BigInt(value), at) : buffer.writeUIntLE(value, at, bytes);
  }
  return buffer;
}
