import { generateCubes, solveCubes } from "@orecart/core/cubes";
import { type Case, type Grading, type Rows, randomBelow, seededRandom } from "@orecart/core/puzzle";
import { bands, shrinkBy } from "../definition/shrinking.ts";
import { distinctive, generatedCases } from "../generated-cases.ts";
import { BAG, type Game, gamesIn, hasEveryColour, isInOrder, isPossible, rowsOf } from "./games.ts";

/** What the puzzle's page says of some cases. */
const SHOWN = {
  "games-1": {
    note: "A game is ruled out by a single draw with too many cubes of one colour. It still counts towards `part2`.",
  },
  "limits-1": { title: "just fitting the bag, and just not" },
  "missing-colours-1": { title: "a colour that is never drawn" },
  "ids-2": { title: "ids that are not the rows' numbers" },
  "few-possible-2": { title: "no game fits the bag" },
};

const numbered = (games: Game[]) => games.map(({ draws }, index) => ({ id: index + 1, draws }));

/**
 * Generates the suite, which is always the same for the same seed. The lists in `games` and `limits` are
 * ordinary. Each later group has one unusual trait, such as a missing colour.
 */
export function searchCases(seed: number): Case[] {
  const random = seededRandom(seed);
  const game = (wanted: (game: Game) => boolean = () => true): Game => {
    for (;;) {
      const [drawn] = gamesIn(generateCubes({ seed: randomBelow(random, 2 ** 31), games: 1 }));
      if (hasEveryColour(drawn) && wanted(drawn)) return drawn;
    }
  };
  const impossible = () => game((drawn) => !isPossible(drawn));
  const games = (count: number) => [...Array.from({ length: count - 1 }, () => game()), game(isPossible)];
  const list = (make: () => Game[]) => ({ generate: () => rowsOf(numbered(make())) });
  const isNew = distinctive((rows) => [solveCubes(rows).part1, solveCubes(rows).part2].map(Number));

  const withDraw = (colour: string, count: number, at: number): Game => {
    const { id, draws } = game(isPossible);
    return { id, draws: draws.toSpliced(at, 0, [[count, colour]]) };
  };
  const without = (...colours: string[]): Game => {
    const { id, draws } = game();
    const kept = draws.map((draw) => draw.filter(([, colour]) => !colours.includes(colour)));
    return { id, draws: kept.filter((draw) => draw.length > 0) };
  };
  const renumbered = (count: number, id: (index: number) => number) => ({
    generate: () => rowsOf(games(count).map(({ draws }, index) => ({ id: id(index), draws }))),
  });

  return generatedCases(
    {
      games: [
        ...[6, 8, 9, 12].map((count) => ({ ...list(() => games(count)), wanted: isNew, sample: true })),
        ...[1, 3, 25, 100].map((count) => list(() => games(count))),
      ],
      limits: Object.entries(BAG).flatMap(([colour, most]) =>
        [0, 9].map((at) =>
          list(() => [withDraw(colour, most, at), withDraw(colour, most + 1, at), game(isPossible)]),
        ),
      ),
      missing_colours: [["red"], ["green"], ["blue"], ["red", "blue"]].map((colours) =>
        list(() => [game(isPossible), without(...colours), game()]),
      ),
      ids: [
        renumbered(1, () => 7),
        renumbered(4, (index) => 3 * index + 2),
        renumbered(6, (index) => 120 - 17 * index),
      ],
      few_possible: [
        list(() => [impossible()]),
        list(() => [impossible(), impossible(), impossible()]),
        list(() => [impossible(), impossible(), game(isPossible)]),
      ],
      large_counts: [41, 105, 260].map((count, at) =>
        list(() => [game(isPossible), withDraw(Object.keys(BAG)[at], count, 1), game()]),
      ),
    },
    SHOWN,
  );
}

/**
 * Shrinks a failing list by dropping games, draws and colours. It never gives the list an unusual trait that it
 * did not have, such as a missing colour, since that could expose a different mistake.
 */
function shrink(from: Rows) {
  const traits = (games: Game[]) => [games.every(hasEveryColour), games.some(isPossible)];
  const had = traits(gamesIn(from));
  const written = (games: Game[]) => rowsOf(isInOrder(gamesIn(from)) ? numbered(games) : games);
  const fewer = <T>(items: T[]) =>
    bands(items.length).map(([start, end]) => items.toSpliced(start, end - start));
  const inGames = (edit: (draws: Game["draws"]) => Game["draws"][]) => (rows: Rows) => {
    const games = gamesIn(rows);
    return games.flatMap(({ id, draws }, at) =>
      edit(draws).map((left) => written(games.with(at, { id, draws: left }))),
    );
  };
  const edits = [
    (rows: Rows) => fewer(gamesIn(rows)).map(written),
    inGames(fewer),
    inGames((draws) => draws.flatMap((draw, at) => fewer(draw).map((left) => draws.with(at, left)))),
  ];
  return shrinkBy(from, edits, (rows) => traits(gamesIn(rows)).every((has, trait) => has || !had[trait]));
}

export const grading: Grading = { search: searchCases, shrink, clues: ["2023", "2", "cube"] };

/** Generates two lists of the original puzzle's size, 100 games each. */
export function fullSizeCases(): Case[] {
  return [1, 2].map((seed, index) => ({
    id: `full-size-${index + 1}`,
    group: "full-size",
    rows: generateCubes({ seed }),
  }));
}
