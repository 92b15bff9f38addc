/** Recognises archives and compressed files by their bytes and their names. */
import { asBuffer } from "./entry.ts";
import { BLOCK, isBlank, isHeader } from "./tar/header.ts";

/** These formats hold one stream with no name, as a gzip does. */
export type Compressor = "xz" | "bzip2" | "Zstandard";
export type Container = "zip" | "gzip" | "tar" | "7z" | "RAR" | Compressor;

/** This many bytes at the start of a file are enough to recognise its format. */
export const HEAD_BYTES = BLOCK;
/**
 * A zip's end record lies within this many bytes of its end: the record's own 22, and the longest possible comment.
 */
export const TAIL_BYTES = 22 + 0xffff;

/** These files are zips inside, but each is one document to the person who sent it, so they are not opened. */
const DOCUMENT = /\.(?:docx|xlsx|pptx|od[tsp]|pages|numbers)$/i;

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: they are the formats' own marks
const SIGNATURES: [Container, RegExp][] = [
  ["gzip", /^\x1f\x8b/],
  ["zip", /^PK(?:\x03\x04|\x05\x06|\x07\x08)/],
  ["7z", /^7z\xbc\xaf\x27\x1c/],
  ["RAR", /^Rar!\x1a\x07/],
  ["xz", /^\xfd7zXZ\x00/],
  ["bzip2", /^BZh[1-9](?:1AY&SY|\x17rE8P\x90)/],
  // pzstd begins with a frame that is to be skipped.
  ["Zstandard", /^(?:\x28\xb5\x2f\xfd|\x50\x2a\x4d\x18)/],
];
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: see above
const FIRST_BYTES = new Set(Buffer.from("\x1fP7R\xfdB\x28", "latin1"));

export function containerOf(head: Uint8Array, name: string): Container | undefined {
  if (FIRST_BYTES.has(head[0])) {
    const start = asBuffer(head).toString("latin1", 0, 10);
    const [container] = SIGNATURES.find(([, signature]) => signature.test(start)) ?? [];
    if (container) return container === "zip" && DOCUMENT.test(name) ? undefined : container;
  }
  if (head.length < BLOCK) return undefined;
  // The checksum identifies the oldest tars too, which have no magic word. An empty tar is all zeros.
  const words = new DataView(head.buffer, head.byteOffset, BLOCK);
  const isTar =
    isHeader(head, words, 0) || (isBlank(words, 0) && /\.(?:tar(?:\.\w+)?|t[gx]z|tbz2?|tzst)$/i.test(name));
  return isTar ? "tar" : undefined;
}

/** Whether this is the end of a zip that has something else before it, such as a program that unpacks it. */
export function endsLikeZip(bytes: Uint8Array, name: string): boolean {
  // The end record's signature holds the byte 6, which no text does, so text is ruled out quickly.
  const from = Math.max(0, bytes.length - TAIL_BYTES);
  if (!bytes.includes(6, from) || DOCUMENT.test(name)) return false;
  const tail = asBuffer(bytes).subarray(from);
  const at = tail.lastIndexOf("PK\x05\x06", undefined, "latin1");
  if (at < 0 || at + 22 > tail.length) return false;
  // An old Word document has a zip somewhere inside it, but not at its very end.
  return at + 22 + tail.readUInt16LE(at + 20) === tail.length || /\.zip$/i.test(name);
}

/** Whether a file is an archive or is compressed. `bytes` must be the whole file. */
export function isContainer(bytes: Uint8Array, name: string): boolean {
  return containerOf(bytes, name) !== undefined || endsLikeZip(bytes, name);
}

export function isJsonLinesName(name: string): boolean {
  return /\.(?:jsonl|ndjson)(?:\.(?:gz|xz|bz2|zst))?$/i.test(name);
}

/**
 * Whether the name alone makes a file worth opening while listing. A container with any other name is found later,
 * when its bytes are read.
 */
export function hasContainerName(name: string): boolean {
  return /\.(?:zip|tar|t?gz|jsonl|ndjson|7z|rar|t?xz|t?bz2|tbz|t?zst)$/i.test(name);
}
