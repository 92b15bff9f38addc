import { findCycle } from "@orecart/core/cycles";
import { expect, test } from "vitest";
import { example, named, names, scratch, variants } from "./scratch.ts";

const { write, bench } = scratch();
const LIBRARY = 'import { findCycle as find } from "@orecart/core/cycles";';
const keyed = example("variants/map-cycle.ts");
const numbersOnly = write(
  "numbers.js",
  `${LIBRARY} export const findCycle = (initial, next) => find(initial, next);`,
);

test("a user's sequences race every strategy and finder, and the last lines say what to use", () => {
  const mine = write(
    "my, own.ts",
    `const key = (set: Set<bigint>) => [...set].join();
    export default [
      { initial: new Set([0n]), next: ([x]) => new Set([x < 9n ? x + 1n : 4n]), key },
      { initial: new Set([0n]), next: ([x]) => (x < 6n ? new Set([x + 1n]) : undefined), key },
    ];`,
  );
  const remembers = write(
    "memo.js",
    `${LIBRARY} const answers = new WeakMap();
    export function findCycle(initial, next, options) {
      if (!answers.has(next)) answers.set(next, find(initial, next, options));
      return answers.get(next);
    }`,
  );
  const { status, stdout, result } = bench("--workload", mine, ...variants(keyed, numbersOnly, remembers));
  const [{ ranked, unranked, usage }] = result.workloads;
  expect(result.workloads).toMatchObject([{ name: mine, inputs: 2, meanSteps: 8 }]);
  expect(ranked).toHaveLength(9);
  expect([named(ranked, "hash-set").steps, named(ranked, "map-cycle.ts").steps]).toEqual([8.5, 8.5]);
  expect(unranked).toMatchObject([
    { contender: "numbers.js", status: "error", message: expect.stringContaining("{ key }") },
  ]);
  expect(result.rejected).toMatchObject([{ contender: "memo.js", status: "remembers" }]);
  expect(status).toBe(1);

  const [sentence, code] = stdout.trimEnd().split("\n").slice(-2);
  expect(sentence).toContain(`Use ${ranked[0].contender}: it is the fastest on ${mine}`);
  expect(code.trim()).toBe(usage);
  expect(usage).toContain(ranked[0].file ?? `strategy: "${ranked[0].contender}"`);
  const call = new Function("findCycle", "initial", "next", "key", `return ${usage}`);
  expect(call(findCycle, [0], ([x]) => [1 - x], String)).toEqual({
    outcome: "loop",
    loopStart: 0,
    loopLength: 2,
  });
});

test("a finder runs on floors, on the dish if it takes a key, and is in the table of calls", () => {
  const { status, stdout, result } = bench(
    `--strategy hash-set --workload mappings,dish --floors ${write("floor.txt", "S*T")}`,
    ...variants(keyed, numbersOnly),
  );
  const [floors, , dish] = result.workloads;
  expect(names(floors.ranked)).toEqual(["hash-set", "map-cycle.ts", "numbers.js"]);
  expect(names(dish.ranked)).toEqual(["hash-set", "map-cycle.ts"]);
  expect(dish.ranked[0].steps).toBe(dish.ranked[1].steps);
  expect(dish.unranked).toMatchObject([{ contender: "numbers.js", status: "skipped" }]);
  expect(result.detection).toMatchObject([
    { strategy: "hash-set", withStart: 1 },
    { strategy: "map-cycle.ts", withStart: 1 },
    { strategy: "numbers.js", withStart: expect.closeTo(3.08, 1) },
  ]);
  expect(stdout).toMatch(/Calls of next[\s\S]*map-cycle\.ts +1\.00/);
  expect(status).toBe(0);
});

test("a finder that is right only for reversible systems is ranked on one, and nowhere else", () => {
  const waits = write(
    "waits.js",
    `export function findCycle(initial, next) {
      let loopLength = 1;
      for (let x = next(initial); x !== initial && loopLength < 1000; x = next(x)) loopLength++;
      return { outcome: "loop", loopStart: 0, loopLength };
    }`,
  );
  const race = (next) =>
    bench(
      `--strategy brent --workload ${write("w.js", `export default [{ initial: 0, next: ${next} }];`)}`,
      ...variants(waits),
    );
  const reversible = race("(x) => (x + 7) % 100");
  expect(names(reversible.result.workloads[0].ranked)).toEqual(["brent", "waits.js"]);
  expect(reversible.stdout).toContain("waits.js was checked only on your own workloads");
  expect(race("(x) => (x < 9 ? x + 1 : 4)").result.rejected).toMatchObject([
    { contender: "waits.js", status: "wrong" },
  ]);
});
