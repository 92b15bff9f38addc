import { OrecartError } from "../error.ts";

// Every runtime has this, but the ECMAScript library does not declare it.
declare const TextDecoder: new (
  label: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** The encoding is judged from this many bytes at the start. */
const SAMPLE = 512;
const utf8 = new TextDecoder("utf-8", { fatal: true });
const lenientUtf8 = new TextDecoder("utf-8");
// biome-ignore lint/suspicious/noControlCharactersInRegex: these mark a file as binary or as UTF-16
const DOUBTFUL = /[\x00-\x06\ufffd]/;

/**
 * Recognises UTF-16 by its byte order mark or, without one, by where the zero bytes of mostly ASCII text fall.
 * Anything else is called UTF-8 for now.
 */
function detectEncoding(bytes: Uint8Array): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const pairs = Math.min(bytes.length, SAMPLE) >> 1;
  let oddZeroExcess = 0;
  for (let pair = 0; pair < pairs; pair++) {
    oddZeroExcess += Number(bytes[2 * pair + 1] === 0) - Number(bytes[2 * pair] === 0);
  }
  if (oddZeroExcess === 0 || Math.abs(oddZeroExcess) * 4 < pairs) return "utf-8";
  return oddZeroExcess > 0 ? "utf-16le" : "utf-16be";
}

/** Text from UTF-8, UTF-16 or Windows-1252, without its byte order mark. Anything else throws `not-text`. */
export function decodeText(bytes: Uint8Array): string {
  // Nearly every file is UTF-8 with no zero byte, which needs no guessing.
  const plain = bytes.length <= SAMPLE ? lenientUtf8.decode(bytes) : undefined;
  if (plain !== undefined && !DOUBTFUL.test(plain)) return plain;
  return decodeWithEncoding(bytes).text;
}

/**
 * Gives the same text as `decodeText`, with the encoding and whether there was a byte order mark, so that the text
 * can be written back as it was. With `allowBinary` it never throws `not-text`.
 */
export function decodeWithEncoding(
  bytes: Uint8Array,
  options?: { allowBinary?: boolean },
): {
  text: string;
  encoding: Encoding;
  hasMark: boolean;
} {
  const wide = detectEncoding(bytes);
  const { text, encoding } =
    wide === "utf-8" ? decodeBytewise(bytes) : { text: new TextDecoder(wide).decode(bytes), encoding: wide };
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these mark a file as binary
  const control = text.search(/[\x00-\x06]/);
  const hasMark =
    encoding === "utf-8"
      ? bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf
      : wide !== "utf-8" && bytes[0] >= 0xfe;
  if (control < 0 || options?.allowBinary) return { text, encoding, hasMark };
  const before = text.slice(0, control).split("\n");
  throw new OrecartError("not-text", `found ${nameBinary(text)}; expected plain text in UTF-8 or UTF-16`, {
    line: before.length,
    column: before[before.length - 1].length + 1,
  });
}

/** The characters that Windows-1252 has for the bytes 0x80 to 0x9f. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

function decodeBytewise(bytes: Uint8Array): { text: string; encoding: Encoding } {
  try {
    return { text: utf8.decode(bytes), encoding: "utf-8" };
  } catch {
    // Some versions of Node decode this label as Latin-1, which differs in just this range.
    const text = new TextDecoder("windows-1252")
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252[character.charCodeAt(0) - 0x80]);
    return { text, encoding: "windows-1252" };
  }
}

/**
 * Encodes text as Windows-1252. It undoes the decoding exactly, even for the five bytes that libraries refuse as
 * undefined.
 */
export function toWindows1252(text: string): Uint8Array {
  return Uint8Array.from(text, (character) =>
    WINDOWS_1252.includes(character) ? 0x80 + WINDOWS_1252.indexOf(character) : character.charCodeAt(0),
  );
}

/** How common documents and pictures begin once decoded, so that an error can say what was sent instead of text. */
const SIGNATURES: [start: string, name: string][] = [
  ["PK\x03\x04", "a zip-based document, such as Word's or Excel's"],
  ["ÐÏ\x11à", "an old Word or Excel document"],
  ["%PDF", "a PDF"],
  ["‰PNG", "a PNG picture"],
  ["ÿØÿ", "a JPEG picture"],
];

function nameBinary(text: string): string {
  return SIGNATURES.find(([start]) => text.startsWith(start))?.[1] ?? "binary data";
}
