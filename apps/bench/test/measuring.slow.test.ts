import { expect, test } from "vitest";
import { timeSlice } from "../src/measure/slice.ts";
import { named, scratch, variants } from "./scratch.ts";

const { write, bench } = scratch();
const sleep = (milliseconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);

test("samples in which the process did not have its core are set aside", () => {
  const slice = timeSlice(() => sleep(30), 10, 0.9);
  expect(slice).toMatchObject({ nanoseconds: undefined, keptMilliseconds: 0 });
  expect(slice.setAsideMilliseconds).toBeGreaterThan(25);
  expect(timeSlice(() => sleep(30), 10, 0).nanoseconds).toBeGreaterThan(25e6);
});

test("a contender that never has its core gets no time, and the load is recorded", () => {
  write("count.ts", "export default { initial: 0, next: (n) => (n + 1) % 50 };");
  const waits = write(
    "waits.ts",
    `import { findCycle as find } from "@orecart/core/cycles";
    export function findCycle(initial, next) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      return find(initial, next);
    }`,
  );
  const { status, stdout, result } = bench(
    "--strategy brent --workload count.ts --core-share 50",
    ...variants(waits),
  );
  expect(result.workloads[0].unranked).toMatchObject([{ contender: "waits.ts", status: "busy" }]);
  expect(named(result.workloads[0].ranked, "waits.ts")).toBeUndefined();
  expect(result.load).toMatchObject({ average: expect.any(Number), coreShare: 50 });
  expect(result.load.setAside).toBeGreaterThan(0);
  expect(stdout).toContain("it did not get 50% of a core");
  expect(status).toBe(1);
});

test.each([
  ["arrays", "new Array(500).fill(0)"],
  ["buffers", "new Int32Array(1000)"],
])("memory is what is live, not the garbage, when the states are %s", (_, make) => {
  write(
    "large.ts",
    `const state = (n) => { const made = ${make}; made[0] = n; return made; };
    export default { initial: state(0), next: (s) => state((s[0] + 1) % 1000), hash: (s) => s[0], equals: (a, b) => a[0] === b[0] };`,
  );
  const { ranked } = bench("--strategy brent,hash-set --workload large.ts").result.workloads[0];
  // Brent makes three times as many states as the hash set, and holds 2 of them against 1,000.
  expect(named(ranked, "brent").peakBytes).toBeLessThan(2e5);
  expect(named(ranked, "hash-set").peakBytes).toBeGreaterThan(1e6);
});

test("a table that a variant leaves in a variable is counted at its size on the longest input", () => {
  write("two.ts", "export default [20_000, 5].map((size) => ({ initial: 0, next: (n) => (n + 1) % size }));");
  const keeps = write(
    "keeps.ts",
    `let seen;
    export function findCycle(initial, next) {
      seen = new Map();
      let state = initial;
      for (; !seen.has(state); state = next(state)) seen.set(state, seen.size);
      return { outcome: "loop", loopStart: seen.get(state), loopLength: seen.size - seen.get(state) };
    }`,
  );
  const { ranked } = bench("--strategy brent --workload two.ts", ...variants(keeps)).result.workloads[0];
  expect(named(ranked, "keeps.ts").keptBytes).toBeGreaterThan(4e5);
});
