import { wholeNumber } from "../options.ts";
import { type Random, randomBelow, seededRandom } from "../random.ts";
import { COLOURS } from "./bag.ts";

const MAX_GAMES = 1_000_000;

export type GenerateCubesOptions = { seed: number; games?: number };

/** Random games of 3 to 6 draws, 100 by default. The same options always give the same rows. */
export function generateCubes(options: GenerateCubesOptions): string[] {
  const random = seededRandom(wholeNumber("seed", options?.seed, Number.MIN_SAFE_INTEGER));
  const games = wholeNumber("games", options.games ?? 100, 1, MAX_GAMES);
  return Array.from({ length: games }, (_, index) => {
    const bag = COLOURS.map((colour) => ({ colour, cubes: 1 + randomBelow(random, 20) }));
    const draws = Array.from({ length: 3 + randomBelow(random, 4) }, () => drawFrom([...bag], random));
    return `Game ${index + 1}: ${draws.join("; ")}`;
  });
}

function drawFrom(bag: { colour: string; cubes: number }[], random: Random): string {
  const colours = Math.min(3, 1 + randomBelow(random, 5));
  return Array.from({ length: colours }, () => {
    const [{ colour, cubes }] = bag.splice(randomBelow(random, bag.length), 1);
    return `${1 + randomBelow(random, cubes)} ${colour}`;
  }).join(", ");
}
