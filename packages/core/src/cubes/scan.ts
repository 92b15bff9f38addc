/**
 * Scores games in their usual spelling, in one pass that allocates nothing.
 *
 * The text is read as bytes, four at a time, so that "Game" or " red" is checked by one comparison.
 * The scan never explains: at anything unusual, right or wrong, it gives up and games.ts decides.
 */
import type { Cubes } from "./bag.ts";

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
  Colon = 0x3a,
}

/** Little-endian, so each reads backwards. `_` is a space. */
enum Word {
  Game = 0x656d6147,
  _red = 0x64657220,
  _gre = 0x65726720,
  en = 0x6e65,
  _blu = 0x756c6220,
  e = 0x65,
  Comma_ = 0x202c,
  Semicolon_ = 0x203b,
  Colon_ = 0x203a,
}

enum Named {
  Red = 1,
  Green = 2,
  Blue = 4,
}

enum Limit {
  /** Zero bytes after the text, which match nothing and keep every read inside the buffer. */
  Padding = 16,
  KeptBytes = 1 << 16,
  /** Below this, another digit still fits in 31 bits. */
  Number = 100_000_000,
}

let kept: ReturnType<typeof allocate> | undefined;

function allocate(size: number) {
  const bytes = new Uint8Array(size);
  return { bytes, view: new DataView(bytes.buffer), encoder: new TextEncoder() };
}

export function scanGames(text: string, bag: Cubes): CubesAnswer | undefined {
  const size = text.length + Limit.Padding;
  kept ??= allocate(Limit.KeptBytes);
  const { bytes, view, encoder } = size <= Limit.KeptBytes ? kept : allocate(size);
  const { read, written } = encoder.encodeInto(text, bytes);
  if (read !== text.length || written !== read) return undefined;
  bytes.fill(0, written, size);
  return scan(view, written, bag);
}

function scan(view: DataView, end: number, bag: Cubes): CubesAnswer | undefined {
  let part1 = 0;
  let part2 = 0;
  let lastId = -1;
  let at = 0;
  do {
    if (view.getInt32(at, true) !== Word.Game || view.getUint8(at + 4) !== Byte.Space) return undefined;
    at += 5;
    let id = view.getUint8(at) - Byte.Zero;
    if (id >>> 0 > 9) return undefined;
    for (
      let digit = view.getUint8(++at) - Byte.Zero;
      digit >>> 0 <= 9;
      digit = view.getUint8(++at) - Byte.Zero
    ) {
      if (id >= Limit.Number) return undefined;
      id = id * 10 + digit;
    }
    // Rising ids cannot repeat.
    if (id <= lastId || view.getUint16(at, true) !== Word.Colon_) return undefined;
    lastId = id;

    let red = 0;
    let green = 0;
    let blue = 0;
    let named = 0;
    for (;;) {
      at += 2;
      let count = view.getUint8(at) - Byte.Zero;
      if (count >>> 0 > 9) return undefined;
      for (
        let digit = view.getUint8(++at) - Byte.Zero;
        digit >>> 0 <= 9;
        digit = view.getUint8(++at) - Byte.Zero
      ) {
        if (count >= Limit.Number) return undefined;
        count = count * 10 + digit;
      }
      const word = view.getInt32(at, true);
      let colour: Named;
      if (word === Word._red) {
        colour = Named.Red;
        red = Math.max(red, count);
        at += 4;
      } else if (word === Word._gre && view.getUint16(at + 4, true) === Word.en) {
        colour = Named.Green;
        green = Math.max(green, count);
        at += 6;
      } else if (word === Word._blu && view.getUint8(at + 4) === Word.e) {
        colour = Named.Blue;
        blue = Math.max(blue, count);
        at += 5;
      } else return undefined;
      if (named & colour) return undefined;
      const separator = view.getUint16(at, true);
      if (separator === Word.Comma_) named |= colour;
      else if (separator === Word.Semicolon_) named = 0;
      else break;
    }

    if (at < end) {
      if (view.getUint8(at) === Byte.Return) at++;
      if (view.getUint8(at++) !== Byte.LineFeed) return undefined;
    }
    if (red <= bag.red && green <= bag.green && blue <= bag.blue) part1 += id;
    part2 += red * green * blue;
  } while (at < end);
  return Number.isSafeInteger(part1) && Number.isSafeInteger(part2) ? { part1, part2 } : undefined;
}
