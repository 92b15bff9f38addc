import { load } from "@orecart/core/dish";
import { DEFAULT_SPINS } from "@orecart/core/internal";
import type { Answer, Rows } from "@orecart/core/puzzle";
import { counted, grouped } from "@orecart/messages";

export type DishOptions = { spins: string; maxSteps: number };
export type Loop = { start: number; length: number };

/** A solved dish's answers and its loop. */
export type DishOutcome = {
  part1: number;
  part2: number;
  /** The number of spins that part 2 asks for. */
  spins: bigint;
  /** The first spin that leaves the dish as it is after all of `spins`. */
  equivalentSpin: number;
  loop?: Loop;
};

export type DishView = DishOutcome & { before: Rows; tilted: Rows; spun: Rows };

export function outcomeOf(row: Answer, options: Partial<DishOptions>): DishOutcome | undefined {
  if (row.status === "undecided") return undefined;
  const spins = BigInt(options.spins ?? DEFAULT_SPINS);
  const loop =
    row.loop_start === undefined
      ? undefined
      : { start: Number(row.loop_start), length: Number(row.loop_length) };
  const equivalentSpin = loop
    ? loop.start + Number((spins - BigInt(loop.start)) % BigInt(loop.length))
    : Number(spins);
  return { part1: Number(row.part1), part2: Number(row.part2), spins, equivalentSpin, loop };
}

export function dishSentence({ part1, part2, spins, loop }: DishOutcome): string {
  const loads = `The load is ${grouped(part1)} after a tilt north and ${grouped(part2)} after ${counted(spins, "spin")}.`;
  if (!loop) return loads;
  return `${loads} From spin ${grouped(loop.start)} the dish repeats a loop of ${counted(loop.length, "spin")}.`;
}

export function dishStages({ before, tilted, spun, spins }: DishView) {
  return [
    { title: "Before", rows: before },
    { title: "Tilted north", rows: tilted },
    { title: `After ${counted(spins, "spin")}`, rows: spun },
  ].map((stage) => ({ ...stage, load: load(stage.rows) }));
}
