import { counted, grouped } from "@orecart/messages";

type DishStage = { rows: readonly string[]; load: number };
export type DishView = {
  before: DishStage;
  tilted: DishStage;
  spun: DishStage;
  spins: number | bigint;
  loop?: { start: number; length: number };
};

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
