/**
 * A table of the 300 phrases from "0 red" to "99 blue", for the scanner.
 *
 * A phrase has 5 to 8 bytes, so its first four and its last four spell all of it. The first four differ for every
 * phrase, and one multiplication sends each to a slot of its own.
 */
import { COLOURS } from "./bag.ts";

enum Hash {
  Bits = 9,
  /** This was found by trying numbers until no two phrases shared a slot. */
  Multiplier = 0x1541c008,
}

export function slotOf(head: number): number {
  return Math.imul(head, Hash.Multiplier) >>> (32 - Hash.Bits);
}

/** Builds the table as parallel arrays, indexed by slot. A colour is stored as its index in `COLOURS`. */
export function phraseTable() {
  const [heads, tails, lengths, counts, colours] = Array.from(
    { length: 5 },
    () => new Int32Array(1 << Hash.Bits),
  );
  // Four zero bytes would match the head of an empty slot.
  heads[slotOf(0)] = -1;
  for (const [colour, name] of COLOURS.entries()) {
    for (let count = 0; count < 100; count++) {
      const text = `${count} ${name}`;
      const slot = slotOf(wordAt(text, 0));
      heads[slot] = wordAt(text, 0);
      tails[slot] = wordAt(text, text.length - 4);
      lengths[slot] = text.length;
      counts[slot] = count;
      colours[slot] = colour;
    }
  }
  return { heads, tails, lengths, counts, colours };
}

/** Four ASCII characters as one little-endian number. */
function wordAt(text: string, at: number): number {
  let word = 0;
  for (let index = 3; index >= 0; index--) word = (word << 8) | text.charCodeAt(at + index);
  return word;
}
