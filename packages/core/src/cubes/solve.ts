import { OrecartError } from "../error.ts";
import { withoutBlankEnd } from "../rows.ts";
import { type Cubes, checkBag, DEFAULT_BAG } from "./bag.ts";
import { readGames } from "./games.ts";
import { type CubesAnswer, scanGames } from "./scan.ts";

export type CubesOptions = {
  /** The bag that `part1` tests games against. The default is 12 red, 13 green and 14 blue. */
  bag?: Cubes;
};

/** `part1` adds the ids of the games that fit the bag, and `part2` the products of the smallest bags. */
export function solveCubes(input: string | readonly string[], options?: CubesOptions): CubesAnswer {
  const bag = options?.bag === undefined ? DEFAULT_BAG : checkBag(options.bag);
  const text = asText(input);
  return (text === undefined ? undefined : scanGames(text, bag)) ?? addUpGames(input, bag);
}

/** Returns the input as one text for the scanner, or undefined if joining the rows would hide a fault in them. */
function asText(input: string | readonly string[]): string | undefined {
  if (typeof input === "string") return withoutBlankEnd(input);
  const isLine = (row: unknown) =>
    typeof row === "string" && row !== "" && !row.includes("\n") && !row.endsWith("\r");
  return Array.isArray(input) && input.findIndex((row) => !isLine(row)) < 0 ? input.join("\n") : undefined;
}

function addUpGames(input: string | readonly string[], bag: Cubes): CubesAnswer {
  let part1 = 0;
  let part2 = 0;
  let line = 0;
  for (const { id, smallestBag } of readGames(input)) {
    const { red, green, blue } = smallestBag;
    line++;
    if (red <= bag.red && green <= bag.green && blue <= bag.blue) part1 += id;
    part2 += red * green * blue;
    // No term is negative, so a total that is still safe was never rounded.
    if (!Number.isSafeInteger(part1) || !Number.isSafeInteger(part2)) {
      const part = Number.isSafeInteger(part1) ? "part2" : "part1";
      const reason = `this game takes ${part} past ${Number.MAX_SAFE_INTEGER}, the largest exact sum`;
      throw new OrecartError("overflow", reason, { line });
    }
  }
  return { part1, part2 };
}
