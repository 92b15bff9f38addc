/** Reads text that is too large to be decoded whole. */
import { isAscii } from "node:buffer";
import { decodeWithEncoding, type Encoding } from "@orecart/core/internal";
import { decodeText } from "@orecart/core/text";
import { type Chunks, peek } from "./chunks.ts";
import { asBuffer } from "./entry.ts";
import { HEAD_BYTES } from "./sniff.ts";

/**
 * Returns the encoding in which to look for a file's line ends, from its first bytes. Windows-1252 counts as UTF-8
 * here, because the two are told apart line by line.
 */
export function encodingOf(head: Buffer): Encoding {
  // Binary data in one line must spoil only that line, and not the whole file.
  const { encoding } = decodeWithEncoding(head.subarray(0, HEAD_BYTES), { allowBinary: true });
  return encoding === "windows-1252" ? "utf-8" : encoding;
}

/** Decodes one line of a file that is not UTF-16. */
export function decodeLine(bytes: Uint8Array): string {
  try {
    if (!isAscii(bytes)) return decodeText(bytes);
  } catch {
    // The line is binary data. It is passed on as it is, and is then reported as invalid.
  }
  return asBuffer(bytes).toString("latin1");
}

/** Gives a file's bytes in a form that can be cut at any ASCII character. Only UTF-16 has to be converted. */
export async function* asciiCompatible(
  chunks: AsyncIterable<Buffer>,
  encoding: Encoding,
): AsyncGenerator<Buffer> {
  if (encoding === "utf-8") return yield* chunks;
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
  yield Buffer.from(decoder.decode());
}

/**
 * Decodes a file in two stages. `chunk` gives text that can be cut into lines, and is called with no argument at
 * the end. `line` then finishes each line.
 *
 * UTF-16 is decoded entirely by `chunk`. In any other file `chunk` gives one character for each byte, and `line`
 * decodes them, so that how a line is read never depends on where a chunk ended.
 */
function lineDecoder(encoding: Encoding): {
  chunk(chunk?: Buffer): string;
  line(text: string): string;
} {
  if (encoding !== "utf-8") {
    const decoder = new TextDecoder(encoding);
    return { chunk: (chunk) => decoder.decode(chunk, { stream: chunk !== undefined }), line: (text) => text };
  }
  let isPlain = true;
  return {
    chunk(chunk = Buffer.alloc(0)) {
      isPlain &&= isAscii(chunk);
      return chunk.toString("latin1");
    },
    line: (text) => (isPlain || !/[\x80-\xff]/.test(text) ? text : decodeLine(Buffer.from(text, "latin1"))),
  };
}

/**
 * Returns a file's `chunks` as text that can be cut at any ASCII character, and the `head` of that text. `finish` turns
 * each piece into what it really says.
 */
export async function streamText(source: Chunks) {
  const { head, chunks: bytes } = await peek(source, 1 << 16);
  const encoding = encodingOf(head);
  const decoder = lineDecoder(encoding);
  const withoutMark = (text: string) => text.replace(/^\xef\xbb\xbf/, "");
  async function* chunks(): AsyncGenerator<string> {
    let isFirst = true;
    for await (const chunk of bytes) {
      yield isFirst ? withoutMark(decoder.chunk(chunk)) : decoder.chunk(chunk);
      isFirst = false;
    }
    yield decoder.chunk();
  }
  return { head: withoutMark(lineDecoder(encoding).chunk(head)), chunks: chunks(), finish: decoder.line };
}
