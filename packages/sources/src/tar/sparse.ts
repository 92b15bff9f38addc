/**
 * Reads sparse members, which store only the data between their holes. There are four forms, and 7-Zip knows only
 * the oldest.
 */
import type { Chunks } from "../chunks.ts";
import type { Expansion } from "../expansion.ts";
import { Reader } from "../reader.ts";
import { Unreadable } from "../unreadable.ts";
import { type Sparse, whole } from "./extended.ts";
import { BLOCK, Field, numberAt } from "./header.ts";

enum OldForm {
  Map = 386,
  InHeader = 4,
  InBlock = 21,
  RealSize = 483,
}
/** A map at the start of a member's data may list at most this many segments. */
const MOST_SEGMENTS = 1 << 20;

/**
 * Reads a map in GNU's old form, which is in the header and perhaps in blocks after it. `length` is how many bytes
 * those take, and reaches past the end of `bytes` if more must be read.
 */
export function readOldMap(bytes: Buffer, header: number): Sparse & { length: number } {
  const map: number[] = [];
  let length = BLOCK;
  for (let start = header + OldForm.Map, count: number = OldForm.InHeader; ; count = OldForm.InBlock) {
    const end = start + count * 2 * Field.NumberBytes;
    for (let at = start; at < end && bytes[at] !== 0; at += Field.NumberBytes) {
      map.push(numberAt(bytes, at, Field.NumberBytes));
    }
    if (bytes[end] === 0) break;
    start = header + length;
    length += BLOCK;
    if (header + length > bytes.length) break;
  }
  return { size: numberAt(bytes, header + OldForm.RealSize, Field.NumberBytes), map, length };
}

export async function* fillHoles(
  stored: Chunks,
  { size, map: given }: Sparse,
  expansion: Expansion,
): AsyncGenerator<Buffer> {
  const reader = new Reader(stored);
  const broken = () =>
    reader.failure ?? new Unreadable("damaged", "the entry is damaged: its map of holes does not fit it");
  const map = given ?? (await readLeadingMap(reader));
  if (!map || map.length % 2 !== 0) throw broken();
  const segments = [...map, size, 0];
  for (let index = 0, at = 0; index < segments.length; index += 2) {
    const [offset, end] = [segments[index], segments[index] + segments[index + 1]];
    if (!(at <= offset && end <= size)) throw broken();
    while (at < end) {
      const chunk = at < offset ? Buffer.alloc(Math.min(offset - at, 1 << 16)) : await reader.take(end - at);
      if (!chunk) throw broken();
      if (at < offset) expansion.spend(chunk.length);
      at += chunk.length;
      yield chunk;
    }
  }
}

/**
 * Reads a map in the newest form, which begins the member's data. It is a count and then that many pairs, with one
 * number a line, padded to whole blocks.
 */
async function readLeadingMap(reader: Reader): Promise<number[] | undefined> {
  const numbers: number[] = [];
  let rest = "";
  while (numbers.length === 0 || numbers.length <= numbers[0] * 2) {
    if (rest.length > BLOCK || !(await reader.fill(BLOCK))) return undefined;
    const lines = (rest + reader.bytes.toString("latin1", reader.at, reader.at + BLOCK)).split("\n");
    reader.at += BLOCK;
    rest = lines.pop() ?? "";
    numbers.push(...lines.map(whole));
    if (!(numbers[0] <= MOST_SEGMENTS)) return undefined;
  }
  return numbers.slice(1, 1 + numbers[0] * 2);
}
