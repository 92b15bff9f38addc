/** Reads text that is too large to be decoded whole. */
import { isAscii } from "node:buffer";
import { decodeWithEncoding, type Encoding } from "@orecart/core/internal";
import { decodeText } from "@orecart/core/text";
import { asBuffer } from "./entry.ts";
import { HEAD_BYTES } from "./sniff.ts";

const MARK = Buffer.from("\ufeff");

/**
 * Returns the encoding in which to look for a file's line ends, from its first bytes. Windows-1252 counts as UTF-8
 * here, because the two are told apart line by line.
 */
export function encodingOf(head: Buffer): Encoding {
  // Binary data in one line must spoil only that line, and not the whole file.
  const { encoding } = decodeWithEncoding(head.subarray(0, HEAD_BYTES), { allowBinary: true });
  return encoding === "windows-1252" ? "utf-8" : encoding;
}

/** How many bytes at the start of a file are the byte order mark of UTF-8. */
export function markLength(head: Buffer): number {
  return head.subarray(0, MARK.length).equals(MARK) ? MARK.length : 0;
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

/**
 * Gives a file's bytes in a form that can be cut at any ASCII character, with no byte order mark. Only UTF-16 has to be
 * converted.
 */
export async function* asciiCompatible(
  chunks: AsyncIterable<Buffer>,
  encoding: Encoding,
): AsyncGenerator<Buffer> {
  if (encoding === "utf-8") {
    let isFirst = true;
    for await (const chunk of chunks) {
      yield isFirst ? chunk.subarray(markLength(chunk)) : chunk;
      isFirst = false;
    }
    return;
  }
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
  yield Buffer.from(decoder.decode());
}

/** Decodes the start of a file, which may end in the middle of a character. */
export function decodeHead(head: Buffer): string {
  const encoding = encodingOf(head);
  if (encoding !== "utf-8") return new TextDecoder(encoding).decode(head);
  const lines = head.toString("latin1").split(/(?<=[\r\n])/);
  return lines.map((line) => decodeLine(Buffer.from(line, "latin1"))).join("");
}
