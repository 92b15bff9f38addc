import { seededRandom } from "@orecart/core/puzzle";
import { describe, expect, test } from "vitest";
import { baselineGate, changesOf, rivalGate } from "../src/baseline/gate.ts";
import { entry, savedRun, workload } from "./made-up.ts";
import { example, named, scratch, variants } from "./scratch.ts";

const verdicts = (changes) =>
  Object.fromEntries(changes.map(({ contender, verdict }) => [contender, verdict]));
const since = (old, now, threshold = 10) =>
  verdicts(changesOf(baselineGate(savedRun([old]), { threshold }), now));

test.each([
  [200, {}, 10, "regressed"],
  [104, {}, 10, "no clear change"],
  [50, {}, 10, "improved"],
  [110, {}, 10, "inconclusive"],
  [200, { noise: 1, rounds: 3 }, 10, "inconclusive"],
  [200, { noise: 1, rounds: 3, steps: 2000 }, 10, "regressed"],
  [50, { steps: 1101 }, 10, "regressed"],
  [100, { steps: 1099 }, 10, "no clear change"],
  [200, { steps: 2000 }, 150, "no clear change"],
  [104, {}, 1, "regressed"],
])(
  "a time of %i with %j, against 100 and 1,000 steps at %i percent, is: %s",
  (time, rest, threshold, verdict) => {
    const old = workload([entry("a", 100, { steps: 1000 })]);
    expect(since(old, workload([entry("a", time, rest)]), threshold)).toEqual({ a: verdict });
  },
);

test("under noise, twice the time never passes, and the same time is hardly ever a regression", () => {
  const random = seededRandom(1);
  const noisy = (time) => {
    const samples = Array.from({ length: 3 }, () => [time * (1 + random())]);
    return workload([{ contender: "a", samples }]);
  };
  const trials = (time) => Array.from({ length: 100 }, () => since(noisy(100), noisy(time)).a);
  expect(new Set(trials(200))).toEqual(new Set(["inconclusive", "regressed"]));
  expect(trials(100).filter((verdict) => verdict === "regressed").length).toBeLessThan(2);
});

describe("a variant is matched", () => {
  const at = (file, time, contender = file, label = undefined) => entry(contender, time, { file, label });
  const [SAME, NONE] = ["no clear change", "not compared"];

  test.each([
    ["by path", [at("a/x.ts", 1), at("b/x.ts", 9)], [at("b/x.ts", 9, "x.ts")], { "x.ts": SAME }],
    ["not by base name", [at("a/x.ts", 1, "x.ts")], [at("b/x.ts", 1, "x.ts")], { "x.ts": NONE }],
    ["by label", [at("a.ts", 1, "p", "p"), at("b.ts", 9, "q", "q")], [at("b.ts", 1, "p", "p")], { p: SAME }],
    ["in an old run by base name", [entry("x.ts", 1)], [at("a/x.ts", 1, "p", "p")], { p: SAME }],
    [
      "unless that was repeated then",
      [entry("x.ts", 1), entry("x.ts#2", 9)],
      [at("x.ts", 1)],
      { "x.ts": NONE },
    ],
    ["or is now", [entry("x.ts", 1)], [at("a/x.ts", 1), at("b/x.ts", 1)], { "a/x.ts": NONE, "b/x.ts": NONE }],
    [
      "as a repeated strategy is",
      [entry("a", 1), entry("a#2", 9)],
      [entry("a", 1), entry("a#2", 9)],
      { a: SAME, "a#2": SAME },
    ],
  ])("%s", (_, old, now, expected) => {
    expect(since(workload(old), workload(now))).toEqual(expected);
  });

  test("only on the same inputs, and only if it still fits", () => {
    const old = workload([entry("a", 1)]);
    expect(since(old, { ...old, fingerprint: "other" })).toEqual({ a: NONE });
    expect(since(old, workload([], { unranked: [{ contender: "a", status: "does-not-fit" }] }))).toEqual({
      a: NONE,
    });
  });

  test("on the dish unless the old run could have had none there", () => {
    const dish = (...entries) => workload(entries, { name: "dish" });
    const now = dish(entry("a", 1), at("x.ts", 1));
    expect(since(dish(entry("a", 1, { keptBytes: undefined })), now)).toEqual({ a: SAME });
    expect(since(dish(entry("a", 1)), now)).toEqual({ a: SAME, "x.ts": NONE });
  });
});

test("within one run, noise that hits both sides of a round cancels", () => {
  const variant = (name, time) => entry(name, time, { file: name, noise: 1 });
  const run = workload([variant("old", 100), variant("same", 101), variant("slow", 120), entry("auto", 900)]);
  expect(verdicts(changesOf(rivalGate("old", { threshold: 10 }), run))).toEqual({
    same: "no clear change",
    slow: "regressed",
  });
});

describe("the command", () => {
  const { read, write, run, bench } = scratch();
  const save = (name, result) => write(name, JSON.stringify(result));
  const sequence = write("count.js", "export default { initial: 0, next: (x) => (x + 1) % 100 }");

  test("fails twice the steps at once, and takes five times the rounds before it says inconclusive", () => {
    const flags = `--strategy hash-set --workload ${sequence}`;
    const once = example("variants/map-cycle.ts");
    const twice = write(
      "twice.ts",
      `import { findCycle as once } from ${JSON.stringify(once)};
      export const findCycle = (initial, next) => once(initial, next) && once(initial, next);`,
    );
    const { status, result } = bench(`${flags} --against old`, ...variants(`old=${once}`, `new=${twice}`));
    expect(result.changes).toMatchObject([{ contender: "new", stepRatio: 2, verdict: "regressed" }]);
    expect(result.workloads[0].ranked[0].samples).toHaveLength(2);
    expect(status).toBe(1);

    named(result.workloads[0].ranked, "hash-set").samples = [[1e-9], [1e19]];
    const again = bench(`${flags} --baseline ${save("noisy.json", result)} --csv out.csv`);
    expect(again.result.workloads[0].ranked[0].samples).toHaveLength(10);
    expect(again.stdout).toMatch(/2 to 10 processes[\s\S]*inconclusive: the interval/);
    expect(read("out.csv")).toMatch(/,message,change,keys\n.*,inconclusive,\n$/);
    expect(again.status).toBe(1);

    expect(bench("--workload dish --baseline noisy.json")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("none of these"),
    });
  });

  test("compares saved runs, and will not write over them", () => {
    const old = save("old.json", savedRun([workload([entry("a", 100)])], { commit: "c0ffee" }));
    const slower = save("slower.json", savedRun([workload([entry("a", 130)])]));
    const wider = save("wider.json", savedRun([workload([entry("a", 100), entry("b", 100)])]));
    const compare = (flags) => run(`compare ${old} ${flags}`.split(" "));
    expect(compare(slower)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/baseline at c0ffee[\s\S]*1\.30× .* regressed/),
    });
    expect(compare(`${slower} --threshold 50`).status).toBe(0);
    expect(compare(`${wider} --csv both.csv --report both.html`).status).toBe(1);
    expect(read("both.html")).toMatch(/a is the fastest on w[\s\S]*not compared/);
    expect(read("both.csv")).toMatch(/w,a,.*,no clear change,\nw,b,.*,not compared,\n/);
    expect(compare(`${slower} --json ${old}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("the old run"),
    });

    const damaged = savedRun([workload([entry("a", 100)])]);
    damaged.workloads[0].ranked[0].samples[1] = [null];
    expect(compare(save("damaged.json", damaged))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("workloads[0].ranked[0].samples[1][0] is missing or damaged"),
    });
  });
});
