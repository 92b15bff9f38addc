/** The fields of a tar header, read in place. `words` is a view of the same bytes as `bytes`. */

export const BLOCK = 512;

export enum Field {
  NameBytes = 100,
  Size = 124,
  NumberBytes = 12,
  Checksum = 148,
  ChecksumBytes = 8,
  Type = 156,
  Link = 157,
  Magic = 257,
  Prefix = 345,
  PrefixBytes = 155,
}

export function padded(size: number): number {
  return Math.ceil(size / BLOCK) * BLOCK;
}

/**
 * Reads a number field, which is in octal, or in base 256 if its top bit is set. Returns NaN if it is neither, or
 * is negative.
 */
export function numberAt(bytes: Uint8Array, start: number, length: number): number {
  const end = start + length;
  let at = start;
  let value = 0;
  if (bytes[at] === 0x80) {
    while (++at < end) value = value * 256 + bytes[at];
    return value;
  }
  while (at < end && bytes[at] === 0x20) at++;
  for (; at < end && bytes[at] >= 0x30 && bytes[at] <= 0x37; at++) value = value * 8 + bytes[at] - 0x30;
  return at === end || bytes[at] === 0 || bytes[at] === 0x20 ? value : Number.NaN;
}

/** Returns where a text field ends: at its first zero byte, or at the field's end if the text fills it. */
export function textEnd(bytes: Uint8Array, start: number, length: number): number {
  let end = start;
  while (end < start + length && bytes[end] !== 0) end++;
  return end;
}

/** Whether the block at `at` is a header, which is judged by its checksum. */
export function isHeader(bytes: Uint8Array, words: DataView, at: number): boolean {
  const stated = numberAt(bytes, at + Field.Checksum, Field.ChecksumBytes);
  if (!(stated > 0)) return false;
  // The bytes are added four at a time, as two sums in the halves of one number. Each sum fits in 16 bits.
  let sums = 0;
  for (let index = at; index < at + BLOCK; index += 4) {
    const word = words.getInt32(index, true);
    sums = (sums + (word & 0xff00ff) + ((word >> 8) & 0xff00ff)) | 0;
  }
  let sum = (sums & 0xffff) + (sums >>> 16);
  for (let index = 0; index < Field.ChecksumBytes; index++) sum += 0x20 - bytes[at + Field.Checksum + index];
  if (sum === stated) return true;
  // Some old tars added the bytes up as signed numbers.
  for (let index = at; index < at + BLOCK; index++) if (bytes[index] > 127) sum -= 256;
  return sum === stated;
}

export function isBlank(words: DataView, at: number): boolean {
  for (let index = at; index < at + BLOCK; index += 4) if (words.getInt32(index) !== 0) return false;
  return true;
}

/**
 * Whether the header has a prefix for a long name. Only POSIX's form has that field, and GNU's keeps other things
 * there.
 */
export function hasPrefix(bytes: Uint8Array, words: DataView, at: number): boolean {
  const usta = 0x75737461;
  return (
    bytes[at + Field.Prefix] !== 0 &&
    words.getUint32(at + Field.Magic) === usta &&
    bytes[at + Field.Magic + 5] === 0
  );
}
