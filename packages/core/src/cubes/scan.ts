/**
 * Scores games in their usual spelling, with rising ids and counts below 100, in one pass that allocates nothing.
 *
 * The text is read as bytes, four at a time. A phrase such as "12 green" takes one look-up and two comparisons,
 * and no branch depends on its colour or count, which the processor could not predict.
 * The scan never explains: at anything unusual, right or wrong, it gives up and games.ts decides.
 */
import type { Cubes } from "./bag.ts";
import { phraseTable, slotOf } from "./phrases.ts";

export type CubesAnswer = { part1: number; part2: number };

// Every browser and runtime has it, but it is no part of the language's own library.
declare const TextEncoder: new () => {
  encodeInto(text: string, bytes: Uint8Array): { read: number; written: number };
};

enum Byte {
  LineFeed = 0x0a,
  Return = 0x0d,
  Space = 0x20,
  Zero = 0x30,
}

/** Pieces of text as little-endian numbers, so their bytes read backwards. In a name, `_` stands for a space. */
enum Word {
  Game = 0x656d6147,
  Colon_ = 0x203a,
  Comma_ = 0x202c,
  Semicolon_ = 0x203b,
}

enum Limit {
  /** This many zero bytes follow the text. They match nothing, and keep every read inside the buffer. */
  Padding = 16,
  /** A text longer than this is scanned in pieces of whole lines. */
  Piece = 1 << 20,
  /** An id below this still fits in 31 bits after one more digit is added. */
  Id = 100_000_000,
}

let scanPiece: ReturnType<typeof createScanner> | undefined;

export function scanGames(text: string, bag: Cubes): CubesAnswer | undefined {
  scanPiece ??= createScanner();
  let part1 = 0;
  let part2 = 0;
  let lastId = -1;
  let from = 0;
  do {
    const isLast = text.length - from <= Limit.Piece;
    const to = isLast ? text.length : text.lastIndexOf("\n", from + Limit.Piece - 1) + 1;
    const piece = to > from ? scanPiece(text.slice(from, to), bag, lastId) : undefined;
    if (piece === undefined) return undefined;
    part1 += piece.ids;
    part2 += piece.products;
    lastId = piece.lastId;
    from = to;
  } while (from < text.length);
  // Only part1 can overflow: no string is long enough to hold the games that part2 would need.
  return Number.isSafeInteger(part1) ? { part1, part2 } : undefined;
}

/**
 * This must be called only once. V8 compiles a closure's arrays into its loops only while no second such closure
 * exists.
 */
function createScanner() {
  const encoder = new TextEncoder();
  const bytes = new Uint8Array(Limit.Piece + Limit.Padding);
  const view = new DataView(bytes.buffer);
  const { heads, tails, lengths, counts, colours } = phraseTable();
  /** The largest count of each colour in the current game, in the order of `COLOURS`. */
  const most = new Int32Array(3);

  /** Reads the draws that begin at `start` into `most`. Returns where they end, or -1. */
  const scanDraws = (start: number): number => {
    most[0] = most[1] = most[2] = 0;
    for (let at = start, named = 0; ; at = (at + 2) | 0) {
      const head = view.getInt32(at, true);
      const slot = slotOf(head);
      if (head !== heads[slot]) return -1;
      at = (at + lengths[slot]) | 0;
      if (view.getInt32((at - 4) | 0, true) !== tails[slot]) return -1;

      const colour = colours[slot];
      const count = counts[slot];
      if (named & (1 << colour)) return -1;
      const lead = (most[colour] - count) | 0;
      most[colour] = count + (lead & ~(lead >> 31));

      // The semicolon's code is odd and the comma's is even, so the lowest bit tells them apart.
      const separator = view.getUint16(at, true);
      const isSemicolon = -(separator & 1) | 0;
      if (separator !== Word.Comma_ + ((Word.Semicolon_ - Word.Comma_) & isSemicolon)) return at;
      named = (named | (1 << colour)) & ~isSemicolon;
    }
  };

  return (text: string, bag: Cubes, idBefore: number) => {
    const { read, written: end } = encoder.encodeInto(text, bytes);
    if (read !== text.length || end !== read) return undefined;
    bytes.fill(0, end, end + Limit.Padding);

    let ids = 0;
    let products = 0;
    let lastId = idBefore;
    let at = 0;
    do {
      if (view.getInt32(at, true) !== Word.Game || bytes[at + 4] !== Byte.Space) return undefined;
      at += 5;
      let id = bytes[at] - Byte.Zero;
      if (id >>> 0 > 9) return undefined;
      for (let digit = bytes[++at] - Byte.Zero; digit >>> 0 <= 9; digit = bytes[++at] - Byte.Zero) {
        if (id >= Limit.Id) return undefined;
        id = id * 10 + digit;
      }
      // Rising ids cannot repeat.
      if (id <= lastId || view.getUint16(at, true) !== Word.Colon_) return undefined;
      lastId = id;

      at = scanDraws(at + 2);
      if (at < 0) return undefined;
      if (at < end) {
        if (bytes[at] === Byte.Return) at++;
        if (bytes[at++] !== Byte.LineFeed) return undefined;
      }
      const fits = Number(most[0] <= bag.red) & Number(most[1] <= bag.green) & Number(most[2] <= bag.blue);
      ids += id * fits;
      products += most[0] * most[1] * most[2];
    } while (at < end);
    return { ids, products, lastId };
  };
}
