import { isUtf8 } from "node:buffer";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { Batcher, type Entries, type Entry, fault } from "./entry.ts";
import { inflateRaw } from "./inflate.ts";
import { decodeName, memberName } from "./names.ts";
import { BAD_CRC, readEntry } from "./read-entry.ts";
import { isSystemFile, leavesOut, markFolder, needsLook, type Scope, skips } from "./scope.ts";
import { hasContainerName } from "./sniff.ts";
import { Unreadable } from "./unreadable.ts";
import { openDirectory } from "./zip-directory.ts";
import { Window, type ZipSource } from "./zip-window.ts";

enum Method {
  Stored = 0,
  Deflated = 8,
}
const METHOD_NAMES: Record<number, string> = {
  9: "Deflate64",
  12: "bzip2",
  14: "LZMA",
  93: "Zstandard",
  95: "xz",
  98: "PPMd",
};
const LOCAL_HEADER = { bytes: 30, signature: 0x04034b50, nameLength: 26, extraLength: 28 };
const UNICODE_PATH_FIELD = 0x7075;
/** Up to this size, inflating in one call is quicker than a stream. */
const SMALL = 1 << 20;

/** Lists a zip as stored. Entries leave still compressed, unless they have to be looked into here. */
export async function* readZip(archive: string, source: ZipSource, scope: Scope): Entries {
  const { count, hasNext, next } = await openDirectory(source);
  const window = new Window(source);
  const batcher = new Batcher();
  const frame = scope.tally.enter(count);
  const { limits } = scope;
  markFolder(scope, batcher, archive);
  try {
    for (; hasNext(); frame.done++) {
      if (batcher.isFull) yield* batcher.flush();
      const member = next();
      const inner = memberName(nameOf(member));
      const name = `${archive}/${inner}`;
      const { uncompressedSize: size, compressedSize } = member;
      const isFolder = inner === "" || inner.endsWith("/");
      if (isFolder && !isSystemFile(inner)) markFolder(scope, batcher, name);
      if ((isFolder && size === 0) || skips(scope, name, inner)) continue;

      const start = dataStart(window, member);
      const problem = start === undefined ? "the entry is damaged: its header is missing" : problemOf(member);
      if (start === undefined || problem !== undefined) {
        if (hasContainerName(inner) || !leavesOut(scope, name)) batcher.add(fault(name, problem ?? ""));
        continue;
      }
      const fits = size <= limits.maxFileSize && compressedSize <= Math.max(size, SMALL);
      if (fits && !hasContainerName(inner) && !needsLook(scope, name)) {
        batcher.add(zipped(name, member, window.read(start, compressedSize), scope));
      } else {
        yield* batcher.flush();
        yield* scope.open(name, contentOf(name, member, window, start, scope), scope, { size });
      }
    }
  } catch (error) {
    yield* batcher.flush();
    throw error;
  } finally {
    scope.tally.leave();
  }
  yield* batcher.flush();
}

function zipped(name: string, member: yauzl.Entry, bytes: Uint8Array, scope: Scope): Entry {
  const { uncompressedSize: size, crc32: crc, compressionMethod } = member;
  scope.expansion.spend(size);
  return {
    kind: "zipped",
    name,
    depth: scope.depth,
    expansion: scope.expansion,
    bytes,
    deflated: compressionMethod === Method.Deflated,
    size,
    crc,
  };
}

async function* contentOf(
  name: string,
  member: yauzl.Entry,
  window: Window,
  start: number,
  scope: Scope,
): AsyncGenerator<Buffer> {
  const { uncompressedSize, compressedSize } = member;
  if (Math.max(uncompressedSize, compressedSize) <= SMALL) {
    yield Buffer.from(readEntry(zipped(name, member, window.read(start, compressedSize), scope), SMALL));
    return;
  }
  const stored = window.stream(start, compressedSize);
  let size = 0;
  let crc = 0;
  for await (const chunk of member.compressionMethod === Method.Deflated ? inflateRaw(stored) : stored) {
    size += chunk.length;
    if (size > uncompressedSize) break;
    scope.expansion.spend(chunk.length);
    crc = crc32(chunk, crc);
    yield chunk;
  }
  if (size !== uncompressedSize || crc !== member.crc32) throw new Unreadable(BAD_CRC);
}

function nameOf({ fileNameRaw, extraFields, generalPurposeBitFlag }: yauzl.Entry): string {
  if (extraFields.some((field) => field.id === UNICODE_PATH_FIELD)) {
    const flag = isUtf8(fileNameRaw) ? 0x800 : generalPurposeBitFlag;
    return yauzl.getFileNameLowLevel(flag, fileNameRaw, extraFields, true);
  }
  return decodeName(fileNameRaw, "cp437");
}

function problemOf(member: yauzl.Entry): string | undefined {
  const method = member.compressionMethod;
  if (member.isEncrypted()) return "the entry is encrypted; zip it again without a password";
  if (method !== Method.Stored && method !== Method.Deflated) {
    return `the entry uses an unsupported compression method (${METHOD_NAMES[method] ?? method}); zip it again with deflate`;
  }
  const isLink = member.versionMadeBy >> 8 === 3 && member.externalFileAttributes >>> 28 === 0xa;
  return isLink ? "a symbolic link, which is not followed inside an archive" : undefined;
}

const header = Buffer.alloc(LOCAL_HEADER.bytes);

function dataStart(window: Window, { relativeOffsetOfLocalHeader: offset }: yauzl.Entry): number | undefined {
  const isWhole = window.copy(offset, header.length, header) === header.length;
  if (!isWhole || header.readUInt32LE() !== LOCAL_HEADER.signature) return undefined;
  const names = header.readUInt16LE(LOCAL_HEADER.nameLength) + header.readUInt16LE(LOCAL_HEADER.extraLength);
  return offset + header.length + names;
}
