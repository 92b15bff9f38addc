/**
 * Reads gzip files. Each member's header and trailer are read here and not by zlib, because zlib loses its last
 * output when it meets a stray byte.
 */
import { crc32 } from "node:zlib";
import type { Chunks } from "./chunks.ts";
import type { Expansion } from "./expansion.ts";
import { inflate } from "./inflate.ts";
import { Reader } from "./reader.ts";
import { Damaged, Unreadable } from "./unreadable.ts";

enum Flag {
  HeaderCrc = 2,
  Extra = 4,
  Name = 8,
  Comment = 16,
  Reserved = 0xe0,
}
const HEADER_BYTES = 10;
const TRAILER_BYTES = 8;
const SIGNATURE = 0x1f8b;
const DEFLATE = 8;
/**
 * This many stray bytes may follow the last member, which is enough for a line end or a footer. More are taken for
 * a damaged member.
 */
const MOST_STRAY_BYTES = 512;

const damaged = (cause: string) => new Damaged(`the gzip file is damaged: ${cause}`);

export async function* gunzip(
  chunks: Chunks,
  expansion: Expansion,
  onStrayBytes: () => void,
): AsyncGenerator<Buffer> {
  const checked = { bytes: 0 };
  try {
    yield* members(chunks, expansion, onStrayBytes, checked);
  } catch (error) {
    if (error instanceof Damaged) error.soundBytes = checked.bytes;
    throw error;
  }
}

/** Inflates a gzip's members in turn. It adds each one's size to `checked`, once its checksum has passed. */
async function* members(
  chunks: Chunks,
  expansion: Expansion,
  onStrayBytes: () => void,
  checked: { bytes: number },
): AsyncGenerator<Buffer> {
  const reader = new Reader(chunks);
  do {
    await skipHeader(reader);
    let size = 0;
    let crc = 0;
    for await (const chunk of inflate(reader, "the gzip file")) {
      expansion.spend(chunk.length);
      size += chunk.length;
      crc = crc32(chunk, crc);
      yield chunk;
    }
    const trailer = await record(reader, TRAILER_BYTES);
    if (trailer.readUInt32LE() !== crc) throw damaged("incorrect data check");
    if (trailer.readUInt32LE(4) !== size >>> 0) throw damaged("incorrect length check");
    checked.bytes += size;
  } while ((await reader.fill(2)) && reader.words.getUint16(reader.at) === SIGNATURE);

  // Zero bytes after the end are padding, as on a tape, and do not count as stray.
  let stray = 0;
  for (let rest = await reader.take(); rest; rest = await reader.take()) {
    for (const byte of rest) if (byte !== 0) stray++;
    if (stray > MOST_STRAY_BYTES) throw damaged("other data follows its end");
  }
  if (reader.failure) throw reader.failure;
  if (stray > 0) onStrayBytes();
}

async function skipHeader(reader: Reader): Promise<void> {
  const [, , method, flags] = await record(reader, HEADER_BYTES);
  if (method !== DEFLATE || flags & Flag.Reserved) throw damaged("its header is not one that gzip writes");
  if (flags & Flag.Extra) await record(reader, (await record(reader, 2)).readUInt16LE());
  for (const text of [Flag.Name, Flag.Comment]) {
    while (flags & text && (await reader.fill(1))) {
      const end = reader.bytes.indexOf(0, reader.at);
      reader.at = end < 0 ? reader.bytes.length : end + 1;
      if (end >= 0) break;
    }
  }
  if (flags & Flag.HeaderCrc) await record(reader, 2);
}

async function record(reader: Reader, length: number): Promise<Buffer> {
  if (!(await reader.fill(length)))
    throw reader.failure ?? new Unreadable("truncated", "the gzip file is truncated");
  reader.at += length;
  return reader.bytes.subarray(reader.at - length, reader.at);
}
