import { isUtf8 } from "node:buffer";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { causeOf } from "../run-error.ts";
import { Batcher, type Entries, fault } from "./entry.ts";
import { inflateRaw } from "./inflate.ts";
import { decodeName, memberName } from "./names.ts";
import { openStream } from "./open.ts";
import { BAD_CRC, readEntry, Unreadable } from "./read-entry.ts";
import { isSystemFile, markFolder, needsLook, type Scope, skips } from "./scope.ts";
import { hasContainerName } from "./sniff.ts";
import { DirectoryReader, Window, type ZipSource } from "./zip-reader.ts";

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
  const { count, next } = await openDirectory(source);
  const window = new Window(source);
  const batcher = new Batcher();
  const frame = scope.tally.enter(count);
  const { depth, limits } = scope;
  markFolder(scope, batcher, archive);
  try {
    for (; frame.done < count; frame.done++) {
      if (batcher.isFull) yield* batcher.flush();
      const member = next();
      const inner = memberName(nameOf(member));
      const name = `${archive}/${inner}`;
      const { uncompressedSize: size, compressedSize, crc32: crc } = member;
      if (name.endsWith("/") && !isSystemFile(inner)) markFolder(scope, batcher, name);
      if ((name.endsWith("/") && size === 0) || skips(scope, name, inner)) continue;

      const start = dataStart(window, member);
      const problem = start === undefined ? "the entry is damaged: its header is missing" : problemOf(member);
      if (start === undefined || problem !== undefined) {
        batcher.add(fault(name, problem ?? ""));
        continue;
      }
      const deflated = member.compressionMethod === Method.Deflated;
      const small = Math.max(size, compressedSize) <= Math.min(SMALL, limits.maxFileSize);
      const look = hasContainerName(inner) || needsLook(scope, name);
      if (!look && (small || (size <= limits.maxFileSize && compressedSize <= size))) {
        scope.expansion.spend(size);
        batcher.add({
          kind: "zipped",
          name,
          depth,
          bytes: window.read(start, compressedSize),
          deflated,
          size,
          crc,
        });
        continue;
      }
      const chunks = async function* () {
        if (small) {
          scope.expansion.spend(size);
          const bytes = window.read(start, compressedSize);
          yield Buffer.from(readEntry({ kind: "zipped", name, depth, bytes, deflated, size, crc }, size));
        } else {
          const stored = new Window(source).stream(start, compressedSize);
          yield* checked(deflated ? inflateRaw(stored) : stored, member, scope);
        }
      };
      yield* batcher.flush();
      yield* openStream(name, chunks(), scope, { size });
    }
  } catch (error) {
    yield* batcher.flush();
    throw error;
  } finally {
    scope.tally.leave();
  }
  yield* batcher.flush();
}

async function openDirectory(source: ZipSource): Promise<{ count: number; next(): yauzl.Entry }> {
  const size = Buffer.isBuffer(source) ? source.length : source.size;
  const options = { decodeStrings: false, validateEntrySizes: false, autoClose: false };
  const damaged = (error: unknown) =>
    new Unreadable(
      causeOf(error).includes("signature not found")
        ? "the zip is truncated: the directory at its end is missing"
        : `the zip's directory is damaged: ${causeOf(error)}`,
    );
  const zip = await yauzl
    .fromRandomAccessReaderPromise(new DirectoryReader(source), size, options)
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
    next() {
      zip.readEntry();
      if (result instanceof Error) throw damaged(result);
      return result;
    },
  };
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

function dataStart(window: Window, { relativeOffsetOfLocalHeader: offset }: yauzl.Entry): number | undefined {
  const header = window.read(offset, LOCAL_HEADER.bytes);
  const word = (at: number) => header[at] | (header[at + 1] << 8);
  if (header.length < LOCAL_HEADER.bytes || (word(0) | (word(2) << 16)) !== LOCAL_HEADER.signature)
    return undefined;
  return offset + header.length + word(LOCAL_HEADER.nameLength) + word(LOCAL_HEADER.extraLength);
}

async function* checked(chunks: Iterable<Buffer> | AsyncIterable<Buffer>, member: yauzl.Entry, scope: Scope) {
  let size = 0;
  let crc = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > member.uncompressedSize) break;
    scope.expansion.spend(chunk.length);
    crc = crc32(chunk, crc);
    yield chunk;
  }
  if (size !== member.uncompressedSize || crc !== member.crc32) throw new Unreadable(BAD_CRC);
}
