import type { Cubes } from "@orecart/core/cubes";
import { counted, grouped } from "@orecart/messages";

export type CubesView = {
  bag: Cubes;
  games: { id: number; most: Cubes; fits: boolean }[];
  part1: number;
  part2: number;
};

export function cubesSentence({ games, bag, part1, part2 }: CubesView): string {
  const fitting = games.filter((game) => game.fits).length;
  const held = `${bag.red} red, ${bag.green} green and ${bag.blue} blue`;
  const sums = `The ids that fit add up to ${grouped(part1)}, and all the powers to ${grouped(part2)}.`;
  return `${grouped(fitting)} of ${counted(games.length, "game")} ${fitting === 1 ? "fits" : "fit"} a bag of ${held}. ${sums}`;
}
