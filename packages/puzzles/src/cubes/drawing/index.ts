import { type Cubes, parseGames } from "@orecart/core/cubes";
import { DEFAULT_BAG } from "@orecart/core/internal";
import type { Drawing } from "@orecart/core/puzzle";
import style from "./cubes.css?embed";
import { cubesPicture } from "./picture.ts";
import { drawCubes } from "./terminal.ts";
import { cubesSentence } from "./view.ts";

export const drawing: Drawing<{ bag: Cubes }> = {
  style,
  view(rows, row, { bag = DEFAULT_BAG }) {
    const games = parseGames(rows).map(({ id, smallestBag: most }) => ({
      id,
      most,
      fits: most.red <= bag.red && most.green <= bag.green && most.blue <= bag.blue,
    }));
    const view = { bag, games, part1: Number(row.part1), part2: Number(row.part2) };
    return {
      sentence: cubesSentence(view),
      lines: (screen) => drawCubes(view, screen),
      picture: () => cubesPicture(view),
    };
  },
};
