import { generateFloor, oreRun, parseFloor, simulate } from "@orecart/core";
import known from "../../../apps/bench/src/workloads/known-floors.json";
import { oreRun as plain } from "../../../examples/variants/plain.ts";
import { type Finding, judgeRatio, timeInTurns } from "./finding.ts";

const TURN_MS = 200;
const LONG_RUN = 17_479;

export function measureLibrary(rounds: number): Finding[] {
  // Through JSON, so that the rows are flat strings, as they are when read from anywhere.
  const random: string[][] = JSON.parse(
    JSON.stringify(Array.from({ length: 2000 }, (_, seed) => generateFloor({ seed }))),
  );
  const long = known.longest.filter((rows) => {
    const run = simulate(parseFloor(rows));
    return run.outcome === "exit" && run.steps === LONG_RUN;
  });
  const race = (floors: string[][]) => {
    const total = floors.reduce((sum, rows) => sum + plain(rows), 0);
    return timeInTurns(
      { ours: () => timeEach(oreRun, floors, total), other: () => timeEach(plain, floors, total) },
      rounds,
    );
  };
  return [
    judgeRatio("oreRun, random 12 × 12 floors / plain solution", race(random), { speedAtLeast: 5 }),
    judgeRatio("oreRun, the 17,479-step floor / plain solution", race(long), { speedAtLeast: 500 }),
  ];
}

function timeEach(solve: (rows: string[]) => number, floors: string[][], total: number): number {
  const began = performance.now();
  for (let passes = 1; ; passes++) {
    let sum = 0;
    for (const rows of floors) sum += solve(rows);
    if (sum !== total) throw new Error("oreRun and the plain solution disagree");
    const elapsed = performance.now() - began;
    if (elapsed >= TURN_MS) return (elapsed * 1e6) / passes / floors.length;
  }
}
