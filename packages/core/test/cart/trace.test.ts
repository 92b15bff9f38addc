import fc from "fast-check";
import { expect, test } from "vitest";
import { parseFloor, trace } from "../../src/index.ts";
import { floorsWithStart } from "./arbitrary.ts";
import { literalRun } from "./literal.ts";

function take(steps, count) {
  const taken = [];
  for (const step of steps) {
    if (taken.length === count) break;
    taken.push(step);
  }
  return taken;
}

test("names what each step did, each time it is iterated", () => {
  const steps = trace(parseFloor([".#.", "ST.", ".*."]));
  expect([...steps].map(({ event }) => event)).toEqual(["switch-left", "bounce", "ore"]);
  expect([...steps]).toHaveLength(3);
  expect(take(trace(parseFloor("#S*#")), 5).map(({ event }) => event)).toEqual([
    "ore",
    "bounce",
    "move",
    "bounce",
    "move",
  ]);
});

test("follows the literal rules step by step", () => {
  fc.assert(
    fc.property(floorsWithStart, ({ rows, start }) => {
      const expected = [];
      const run = literalRun(rows, { start, maxSteps: 100, onStep: (cart) => expected.push(cart) });
      const count = run.outcome === "exit" ? Infinity : expected.length;
      expect(take(trace(parseFloor(rows), { start }), count)).toMatchObject(expected);
    }),
    { seed: 2, numRuns: 300 },
  );
});

test("a field of switches is Langton's ant (OEIS A255938)", () => {
  const rows = Array(201)
    .fill("T".repeat(201))
    .with(0, `S${"T".repeat(200)}`);
  const odd = [0];
  for (const { event } of take(
    trace(parseFloor(rows), { start: { row: 100, col: 100, heading: "north" } }),
    11_000,
  )) {
    odd.push(odd.at(-1) + (event === "switch-left" ? 1 : -1));
  }
  expect(odd.slice(0, 16)).toEqual([0, 1, 2, 3, 4, 3, 4, 5, 6, 7, 6, 7, 8, 9, 10, 9]);
  for (let step = 9977; step + 104 <= 11_000; step++) expect(odd[step + 104] - odd[step]).toBe(12);
  expect(odd[5104] - odd[5000]).not.toBe(12);
});
