import type { Mistake, NamedMistake, Rows } from "@orecart/core/puzzle";
import { BAG, countsOf, type Game, gamesIn, hasEveryColour, isInOrder, isPossible } from "./games.ts";

/** The ways in which a solution departs from the rules. There is a hook at each place where learners go wrong. */
type Flaws = {
  read?(game: Game): Game;
  id?(game: Game, index: number): number;
  /** Returns how many cubes of one colour a game needs, given the counts drawn. */
  needed?(counts: number[]): number;
  fits?(needed: number[], bag: number[]): boolean;
  power?(needed: number[], fits: boolean): number;
  sum?(ids: number[]): number | undefined;
};

/** The original puzzle has no count above this. */
const USUAL_COUNT = 20;

const add = (values: number[]) => values.reduce((sum, value) => sum + value, 0);
const product = ([red, green, blue]: number[]) => red * green * blue;
const most = (counts: number[]) => Math.max(0, ...counts);
const within = (needed: number[], bag: number[]) => needed.every((count, colour) => count <= bag[colour]);

function flawedAnswer(rows: Rows, flaws: Flaws) {
  const {
    read = (game) => game,
    id = (game) => game.id,
    needed = most,
    fits = within,
    power = product,
    sum = add,
  } = flaws;
  const games = gamesIn(rows).map((written, index) => {
    const game = read(written);
    const cubes = Object.keys(BAG).map((colour) => needed(countsOf(game, colour)));
    return { id: id(game, index), cubes, isFit: fits(cubes, Object.values(BAG)) };
  });
  return {
    part1: sum(games.flatMap((game) => (game.isFit ? game.id : []))),
    part2: add(games.map(({ cubes, isFit }) => power(cubes, isFit))),
  };
}

/** Makes a wrong solver for each way of making one mistake. */
const variantsOf = (named: NamedMistake & Pick<Mistake, "onlyOn">, ...variants: Flaws[]): Mistake[] =>
  variants.map((flaws) => ({ ...named, solve: (rows) => flawedAnswer(rows, flaws) }));

export const mistakes: Mistake[] = [
  ...variantsOf(
    {
      id: "line-for-id",
      name: "a game's line number is taken for its id",
      advice: "Read the id from the line. Games need not be numbered 1, 2, 3 and so on.",
      onlyOn: (rows) => !isInOrder(gamesIn(rows)),
    },
    { id: (_, index) => index + 1 },
    { id: (_, index) => index },
  ),
  ...variantsOf(
    {
      id: "colour-never-drawn",
      name: "a colour that is never drawn does not count as 0",
      advice:
        "A game that never shows a colour needs none of it, so its power is 0. Start each maximum at 0.",
      onlyOn: (rows) => !gamesIn(rows).every(hasEveryColour),
    },
    { needed: (counts) => Math.max(1, ...counts) },
    { needed: (counts) => Math.max(-1, ...counts) },
  ),
  ...variantsOf(
    {
      id: "none-possible",
      name: "it has no answer when no game is possible",
      advice: "The sum of no ids is 0. Start the sum at 0.",
      onlyOn: (rows) => !gamesIn(rows).some(isPossible),
    },
    { sum: (ids) => (ids.length > 0 ? add(ids) : undefined) },
  ),
  ...variantsOf(
    {
      id: "draws-added",
      name: "the draws of a game are added up",
      advice: "The cubes go back in the bag after each draw, so only the largest count of a colour matters.",
    },
    { needed: add },
  ),
  ...variantsOf(
    {
      id: "limit-excluded",
      name: "a draw of exactly the bag's count is refused",
      advice: "12 red cubes can be drawn from a bag of 12. Only more than that is impossible.",
    },
    { fits: (needed, bag) => needed.every((count, colour) => count < bag[colour]) },
  ),
  ...variantsOf(
    {
      id: "limits-mixed",
      name: "the colours' limits are mixed up",
      advice: "The bag holds 12 red, 13 green and 14 blue.",
    },
    ...[
      [12, 14, 13],
      [14, 13, 12],
      [13, 12, 14],
    ].map((bag) => ({ fits: (needed: number[]) => within(needed, bag) })),
  ),
  ...variantsOf(
    {
      id: "one-digit-id",
      name: "only one digit of an id is read",
      advice: "An id can have several digits. Read all that stands between Game and the colon.",
    },
    { id: ({ id }) => id % 10 },
    { id: ({ id }) => Number(String(id)[0]) },
  ),
  ...variantsOf(
    {
      id: "counts-as-text",
      name: "counts are compared as text",
      advice:
        'As text, "9" comes after "10". Turn the counts into numbers, and make sure that a sort compares them as numbers.',
    },
    { needed: (counts) => counts.toSorted().at(-1) ?? 0 },
  ),
  ...variantsOf(
    {
      id: "small-counts",
      name: "a large count is read wrongly",
      advice: "A count can have any number of digits. Read them all, into a type that can hold them.",
      onlyOn: (rows) =>
        gamesIn(rows).some(({ draws }) => draws.flat().some(([count]) => count > USUAL_COUNT)),
    },
    ...[100, 256].map((size) => ({
      needed: (counts: number[]) => most(counts.map((count) => count % size)),
    })),
    { fits: (needed, bag) => needed.every((count, colour) => count <= bag[colour] || count >= 30) },
  ),
  ...variantsOf(
    {
      id: "one-draw",
      name: "not every draw of a game is looked at",
      advice: "Keep the largest count of each colour over all the draws, the first and the last included.",
    },
    { needed: (counts) => counts.at(-1) ?? 0 },
    { read: ({ id, draws }) => ({ id, draws: draws.slice(0, 1) }) },
    { read: ({ id, draws }) => ({ id, draws: draws.slice(0, -1) }) },
  ),
  ...variantsOf(
    {
      id: "wrong-games-summed",
      name: "the wrong thing is summed for part 1",
      advice: "Add up the ids of the games that are possible: not how many they are, nor the others' ids.",
    },
    { id: () => 1 },
    { fits: (needed, bag) => !within(needed, bag) },
  ),
  ...variantsOf(
    {
      id: "power-of-possible",
      name: "impossible games are left out of part 2",
      advice: "Part 2 has no bag. Every game has a power.",
    },
    { power: (needed, fits) => (fits ? product(needed) : 0) },
  ),
];
