import { expect, test } from "vitest";
import { example, scratch } from "./scratch.ts";

const { run, read, write } = scratch();
const finder = (keyOf) => `export function findCycle(initial, next, { key = (x) => x } = {}) {
  const seen = new Map();
  for (let state = initial, step = 0; ; step++) {
    const text = ${keyOf};
    if (seen.has(text)) return { outcome: "loop", loopStart: seen.get(text), loopLength: step - seen.get(text) };
    seen.set(text, step);
    state = next(state);
    if (state === undefined) return { outcome: "exit", steps: step };
  }
}`;
write("ring.js", "export default { initial: [0], next: ([x]) => [(x + 1) % 100], key: String };");
const gate = (...flags) => run(["--gate", "steps", "--strategy", "brent", "--workload", "ring.js", ...flags]);

test("--gate steps counts steps and keys, times nothing, and fails only when a count grows", () => {
  write("mine.js", finder("key(state)"));
  expect(
    gate("--variant", "mine.js", "--json", "old.json", "--csv", "old.csv", "--report", "r.html").status,
  ).toBe(0);
  expect(read("old.csv")).toMatch(/,message,keys\nring.js,mine.js,ok,,,,,,,,100,,,,101\n/);
  expect(gate("--variant", "mine.js", "--baseline", "old.json").status).toBe(0);

  write("mine.js", finder("key(state) && key(state)"));
  expect(gate("--variant", "mine.js", "--baseline", "old.json", "--json", "new.json")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/mine.js +1.00× +2.00× +regressed/),
  });
  expect(run(["compare", "new.json", "old.json", "--gate", "steps"]).stdout).toContain("improved");
  expect(run(["compare", "old.json", "new.json"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("has no times"),
  });
});

test("--gate steps refuses what it cannot count", () => {
  const ofOreRun = run(["--gate", "steps", "--variant", example("variants/plain.ts")]);
  for (const { status, stderr } of [ofOreRun, run(["--gate", "steps", "--puzzle", "dish"])])
    expect([status, stderr]).toEqual([2, expect.stringContaining("gate it on time")]);
});

test("--floors takes --split, and names it when it is missing", () => {
  const flags = ["--gate", "steps", "--strategy", "brent", "--floors", write("two.txt", "S.\n..\n\nS*\n..")];
  expect(run(flags).stderr).toContain("add --split");
  expect(run([...flags, "--split"]).stdout).toContain("2 inputs");
});
