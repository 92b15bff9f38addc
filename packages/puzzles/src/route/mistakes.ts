import type { Mistake, NamedMistake } from "@orecart/core/puzzle";
import { isOblong } from "../generated-cases.ts";
import { BOUND_BY_DISTANCE, COLLIDING, type Flaws, flawedRoute, squareOf } from "./flawed-route.ts";

/** Makes a wrong solver for each way of making one mistake. */
const variantsOf = (named: NamedMistake & Pick<Mistake, "onlyOn">, ...variants: Flaws[]): Mistake[] =>
  variants.map((flaws) => ({ ...named, solve: (rows) => flawedRoute(rows, flaws) }));

const setsOff = (direction: string, heading: number) =>
  variantsOf(
    {
      id: `sets-off-${direction}`,
      name: `it only ever sets off ${direction}`,
      advice: "The route may begin to the east or to the south. Put both in the queue at the start.",
    },
    { starts: [heading] },
  );

export const mistakes: Mistake[] = [
  ...setsOff("east", 0),
  ...setsOff("south", 1),
  ...variantsOf(
    {
      id: "pays-for-start",
      name: "the first square is paid for",
      advice: "A square costs only when it is entered, and the route starts on the first.",
    },
    { paysForStart: true },
  ),
  ...variantsOf(
    {
      id: "start-in-run",
      name: "the first square counts as a step of the first run",
      advice: "The first run is 0 long until the first step is taken.",
    },
    { firstRun: 1 },
  ),
  ...variantsOf(
    {
      id: "stops-early",
      name: "it stops at the goal after too short a run",
      advice: "In part 2 the last run must be at least 4 long too. Check that when the goal is reached.",
    },
    { stopsAnywhere: true },
  ),
  ...variantsOf(
    {
      id: "longest-run",
      name: "the longest run is off by one",
      advice: "A run may be 3 squares long in part 1 and 10 in part 2, and no longer.",
    },
    { most: 1 },
    { most: -1 },
  ),
  ...variantsOf(
    {
      id: "shortest-run",
      name: "the shortest run is off by one",
      advice: "In part 2 the route may turn once it has gone 4 squares, and no sooner.",
    },
    { least: 1 },
    { least: -1 },
  ),
  ...variantsOf(
    {
      id: "state-too-small",
      name: "a square's heading or run is left out of the states seen",
      advice:
        "A dearer way into a square can be the cheaper way out. A state is the square, the heading and the run.",
    },
    { key: squareOf },
    { key: (state) => squareOf(state) * 4 + state.heading },
  ),
  ...variantsOf(
    {
      id: "states-collide",
      name: "two different states get the same key",
      advice:
        "Give the row, the column, all four headings and runs of up to 10 each room of their own in the key.",
    },
    ...Object.values(COLLIDING),
  ),
  ...variantsOf(
    {
      id: "cost-bound",
      name: "it gives up past a cost that a route may need",
      advice: "The limits on a run can force a detour, so the straightest way to the goal is no bound.",
    },
    BOUND_BY_DISTANCE,
  ),
  ...variantsOf(
    {
      id: "reverses",
      name: "the route may turn back",
      advice: "After a run, turn left or right, never round.",
    },
    { reverses: true },
  ),
  ...variantsOf(
    {
      id: "no-detours",
      name: "it moves only east and south",
      advice: "The cheapest route may go north or west for a while. Search in all four headings.",
    },
    { headings: [0, 1] },
  ),
  ...variantsOf(
    {
      id: "assumes-square",
      name: "it assumes a square map",
      advice: "Keep the height and the width apart, in the bounds and in the goal.",
      onlyOn: isOblong,
    },
    { goal: (rows) => [rows.length - 1, rows.length - 1] },
  ),
];
