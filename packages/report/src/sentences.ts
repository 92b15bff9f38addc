/** How each puzzle ended, in words. The terminal, the pictures and the pages all say the same. */
import type { Run } from "@orecart/core";
import { runLength } from "./cart/footprint.ts";
import { counted, grouped } from "./numbers.ts";
import type { CubesView, DishView, RouteView } from "./views.ts";

/** It also says if the run is longer than the `drawn` steps. */
export function cartSentence(run: Run, drawn = Infinity): string {
  return ending(run) + (runLength(run) > drawn ? ` The first ${counted(drawn, "step")} are drawn.` : "");
}

function ending(run: Run): string {
  if (run.outcome === "undecided") {
    return `Undecided: the cart has neither left nor repeated a state after ${counted(run.steps, "step")}.`;
  }
  const ore = `${grouped(run.ore)} ore`;
  if (run.outcome === "exit") {
    return `The cart leaves after ${counted(run.steps, "step")} with ${ore}, so the score is ${grouped(run.score)}.`;
  }
  const loop = `from step ${grouped(run.loopStart)} it repeats a loop of ${counted(run.loopLength, "step")}`;
  return `The cart never leaves: ${loop}. The score is -1${run.ore > 0 ? `, though it took ${ore}` : ""}.`;
}

export function dishSentence({ tilted, spun, spins, loop }: DishView): string {
  const loads = `The load is ${grouped(tilted.load)} after a tilt north and ${grouped(spun.load)} after ${counted(spins, "spin")}.`;
  if (!loop) return loads;
  return `${loads} From spin ${grouped(loop.start)} the dish repeats a loop of ${counted(loop.length, "spin")}.`;
}

export function dishStages({ before, tilted, spun, spins }: DishView) {
  return [
    { title: "Before", ...before },
    { title: "Tilted north", ...tilted },
    { title: `After ${counted(spins, "spin")}`, ...spun },
  ];
}

export function routeTitle({ minRun, maxRun, found }: RouteView["routes"][number]): string {
  return `Runs of ${minRun} to ${maxRun}: ${found ? `cost ${grouped(found.cost)}` : "no route"}`;
}

export function routeSentence({ routes }: RouteView): string {
  return routes
    .map(({ minRun, maxRun, found }) => {
      const answer = found ? `the cheapest route costs ${grouped(found.cost)}` : "there is no route (-1)";
      return `With runs of ${minRun} to ${maxRun} ${answer}.`;
    })
    .join(" ");
}

export function cubesSentence({ games, bag, part1, part2 }: CubesView): string {
  const fitting = games.filter((game) => game.fits).length;
  const held = `${bag.red} red, ${bag.green} green and ${bag.blue} blue`;
  const sums = `The ids that fit add up to ${grouped(part1)}, and all the powers to ${grouped(part2)}.`;
  return `${grouped(fitting)} of ${counted(games.length, "game")} ${fitting === 1 ? "fits" : "fit"} a bag of ${held}. ${sums}`;
}
