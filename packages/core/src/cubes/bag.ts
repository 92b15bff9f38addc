import { describeValue, OrecartError } from "../error.ts";
import { wholeNumber } from "../options.ts";

/** How many cubes there are of each colour, in a bag or in a draw. */
export type Cubes = { red: number; green: number; blue: number };

export const COLOURS = ["red", "green", "blue"] as const;
export type Colour = (typeof COLOURS)[number];

export const DEFAULT_BAG: Readonly<Cubes> = Object.freeze({ red: 12, green: 13, blue: 14 });

export function isColour(word: string): word is Colour {
  return COLOURS.includes(word as Colour);
}

/** All three colours must be given: one left out could mean none, the usual number or no limit. */
export function checkBag(bag: Cubes): Cubes {
  if (typeof bag !== "object" || bag === null || Array.isArray(bag)) {
    throw new OrecartError("bad-option", `bag is ${describeValue(bag)}; expected { red, green, blue }`);
  }
  const unknownKey = Object.keys(bag).find((key) => !isColour(key));
  if (unknownKey !== undefined) {
    throw new OrecartError(
      "bad-option",
      `bag holds ${describeValue(unknownKey)}; expected red, green and blue`,
    );
  }
  return {
    red: wholeNumber("bag.red", bag.red, 0),
    green: wholeNumber("bag.green", bag.green, 0),
    blue: wholeNumber("bag.blue", bag.blue, 0),
  };
}
