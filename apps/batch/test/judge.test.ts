import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { workspace } from "./cli.ts";
import { zip } from "./inputs.ts";
import { EXAMPLES, QUICK, RIGHT } from "./solutions.ts";

const WRONG = RIGHT.replace("return -1;", "return taken.size;");
const FLOORS = { "floors.jsonl": '["S.*.*"]\n{"id": "trap", "rows": ["#S*#"]}\n' };
const verdicts = ({ rows }) => rows.map(({ learner, verdict }) => `${learner} ${verdict}`);

test("the example class gets its verdicts, its mistakes and its pages", () => {
  const space = workspace();
  const run = space.run(["judge", `${EXAMPLES}/class`, "--feedback", "pages", "--max-work", "3"]);
  expect(run.status).toBe(0);
  expect(run.stdout).toMatch(
    /^submission,learner,learner_id,verdict,passed,total,mistake,counterexample,expected,got,suite,message\n/,
  );
  expect(verdicts(run)).toEqual([
    "ada accepted",
    "bo wrong-answer",
    "cy wrong-answer",
    "dee runtime-error",
    "eli compile-error",
    "fay no-submission",
  ]);
  const [, bo, cy, dee, eli] = run.rows;
  expect([bo.mistake, cy.mistake, cy.got]).toEqual([
    "all switches share one tally",
    "it gives up after too few steps",
    "-1",
  ]);
  expect(dee.message).toMatch(/^oreRun.ts:8: TypeError/);
  expect(eli.message).toMatch(/^oreRun.ts:4: SyntaxError/);
  expect(space.run(["score", "-"], { input: bo.counterexample }).rows[0].score).toBe(bo.expected);
  expect(run.stderr).toMatch(
    /layout +folders: 6 learners[\s\S]*1 accepted, 2 wrong-answer[\s\S]*1 × all switches/,
  );
  expect(readdirSync(space.path("pages"))).toEqual([
    "ada.md",
    "bo.md",
    "cy.md",
    "dee.md",
    "eli.md",
    "fay.md",
  ]);
  expect(space.read("pages/bo.md")).toMatch(/turns left at a switch[\s\S]*switch at \d/);
});

test("a download in a zip gives a row for every learner, whatever they handed in", () => {
  const folder = (name) => `export/${name}_assignsubmission_file`;
  const space = workspace({
    ...FLOORS,
    "class.zip": zip({
      [`${folder("Zoe Ng_1")}/oreRun.ts`]: Buffer.from(`\ufeff${RIGHT}`, "utf16le"),
      [`${folder("=1+1_2")}/work.zip`]: zip({
        "w/oreRun.js": `\ufeff${WRONG}`,
        "w/oreRun.test.js": "throw 1",
      }),
      [`${folder("Empty_3")}/`]: "",
      [`${folder("Pdf_4")}/oreRun.ts`]: "%PDF\0\0\0\x01 and so on",
      [`${folder("Cut_5")}/work.zip`]: zip({ "oreRun.ts": RIGHT }).subarray(0, 200),
      "__MACOSX/export/._x": "",
    }),
  });
  const run = space.run(["judge", "class.zip", ...QUICK]);
  expect(verdicts(run)).toEqual([
    "Zoe Ng accepted",
    "'=1+1 wrong-answer",
    "Empty no-submission",
    "Pdf compile-error",
    "Cut judge-error",
  ]);
  expect(run.rows[1]).toMatchObject({
    submission: `class.zip/${folder("=1+1_2")}`,
    learner_id: "2",
    passed: "1",
    total: "2",
    counterexample: '["#S#"]',
    expected: "-1",
    got: "0",
  });
  expect(run.rows[4].message).toContain("truncated");
  expect([run.status, run.stderr]).toEqual([1, expect.stringContaining("moodle")]);
});

test("a solution can be a file or standard input, and copies are judged once but keep their own names", () => {
  const source = "function oreRun(rows) {\n  return rows[9].length;\n}";
  const space = workspace({ ...FLOORS, "c/ada.ts": source, "c/bo.ts": source, "oreRun.ts": RIGHT });
  const run = space.run(["judge", "c/", "oreRun.ts", "-", ...QUICK], { input: WRONG });
  expect(verdicts(run)).toEqual([
    "ada runtime-error",
    "bo runtime-error",
    "oreRun accepted",
    "- wrong-answer",
  ]);
  expect(
    run.rows.slice(0, 2).map(({ submission, message }) => `${submission} ${message.split(" ")[0]}`),
  ).toEqual(["c/ada.ts ada.ts:2:", "c/bo.ts bo.ts:2:"]);
  expect(run.stderr).toContain("identical 1 ");
});

const MIXED = {
  ...FLOORS,
  "c/a/oreRun.ts": 'export { oreRun } from "./z";',
  "c/a/z.ts": RIGHT,
  "c/b/oreRun.ts": "function oreRun() { for (;;) console.log(Math.random()); }",
  "c/c/oreRun.ts": "function oreRun() { for (const all = []; ; ) all.push(Array(1000).fill(0)); }",
  "c/d/oreRun.ts": "function oreRun() { return oreRun() + 1; }",
  "c/e/oreRun.ts": WRONG,
  "c/f/oreRun.ts": RIGHT + " ".repeat(5000),
};
const LIMITED = ["judge", "c", ...QUICK, "--max-work", "2", "--max-memory", "8M", "--max-source-size", "4K"];

test("runaway solutions cost only their own rows, alike for any workers and shards", () => {
  const space = workspace(MIXED);
  const whole = space.run(LIMITED);
  expect(verdicts(whole)).toEqual([
    "a accepted",
    "b time-limit",
    "c memory-limit",
    "d runtime-error",
    "e wrong-answer",
    "f judge-error",
  ]);
  expect(whole.rows[5].message).toContain("--max-source-size");
  expect(space.run([...LIMITED, "--workers", "3"]).stdout).toBe(whole.stdout);
  for (const part of [1, 2]) space.run([...LIMITED, "--shard", `${part}/2`, "--out", `${part}.csv`]);
  expect(space.run(["merge", "1.csv", "2.csv"]).stdout).toBe(whole.stdout);
});

test("a killed run resumes to the same rows and pages, but not on another suite", async () => {
  const slow = (n) => [`c/s${n}.ts`, `function oreRun() { for (;;); } // ${n}`];
  const space = workspace({
    ...FLOORS,
    "other.txt": "S*",
    "c/a.ts": WRONG,
    ...Object.fromEntries([1, 2, 3, 4].map(slow)),
  });
  const args = ["judge", "c", ...QUICK, "--max-work", "10", "--out", "g.csv", "--feedback", "pages"];
  const child = space.start(args);
  while (!existsSync(space.path("pages/a.md"))) await setTimeout(10);
  child.kill("SIGKILL");
  await once(child, "exit");
  expect(space.run([...args, "--resume", "--suite", "other.txt"]).stderr).toMatch(/cannot resume.*--suite/);
  expect(space.run([...args, "--resume"]).stderr).toContain("resumed");
  expect(space.read("g.csv")).toBe(space.run(["judge", "c", ...QUICK, "--max-work", "10"]).stdout);
  expect(readdirSync(space.path("pages"))).toHaveLength(5);
});

test.each(["cart", "cubes"])("the suite of %s reads back as the same suite, in either form", (puzzle) => {
  const space = workspace({ "a.txt": "nothing" });
  const idWith = (...flags) => space.run(["judge", "a.txt", "-p", puzzle, "-w", "1", ...flags]).rows[0].suite;
  const id = idWith();
  for (const out of ["suite.jsonl", "pairs"]) {
    const written = space.run(["suite", "-p", puzzle, "--out", out]);
    expect(written).toMatchObject({ status: 0, stderr: expect.stringContaining(id) });
    expect(idWith("--suite", out)).toBe(id);
  }
  if (puzzle !== "cart") return;
  expect([space.read("pairs/001-straight-run.in"), space.read("pairs/001-straight-run.ans")]).toEqual([
    "S.*.*\n",
    "2\n",
  ]);
});

test.each([
  [["judge", "a.ts", "--suite", "bad.txt"], /cannot use the suite: bad.txt: line 1, column 2/],
  [
    ["judge", "a.ts", "--suite", "lie.jsonl"],
    /lie.jsonl#1: its answer is given as 5, but by the rules it is 1/,
  ],
  [["judge", "a.ts", "--suite", "lies"], /given as 0, but by the rules it is 1/],
  [["judge", "a.ts", "--suite", "empty"], /found no cases/],
  [["judge", "a.ts", "--layout", "moodle"], /no names in a.ts that fit --layout moodle/],
  [["judge", "a.ts", "--feedback", "bad.txt"], /cannot write bad.txt: it is a file/],
  [["judge", "a.ts", "--max-memory", "128"], /at least 1M/],
  [["judge", "empty"], /found no input/],
  [["judge", "missing.zip"], /no such file/],
  [["suite", "--out", "lies"], /of another suite/],
  [["hunt", "--goal", "loop", "--width", "1", "--height", "1", "--rounds", "1"], /found no 1 × 1 floor/],
])("%j cannot be done", (args, message) => {
  const space = workspace({
    "a.ts": RIGHT,
    "bad.txt": "Sx",
    "lie.jsonl": '{"rows": ["S*"], "expected": 5}',
    "lies/1.in": "S*",
    "lies/1.ans": "0",
  });
  mkdirSync(space.path("empty"));
  const run = space.run(args);
  expect([run.status, run.stderr]).toEqual([2, expect.stringMatching(message)]);
});

test.each([
  ["exit", "steps", "8"],
  // Loops run longer, so a lower floor is enough for the same bound, and still earns reheatings.
  ["loop", "loop_length", "5"],
])("hunt prints a legal floor with a long %s", (goal, column, height) => {
  const space = workspace();
  const args = ["hunt", "--goal", goal, "--rounds", "2", "--height", height, "--width", "7"];
  const run = space.run([...args, "--workers", "2"]);
  const length = Number(space.run(["score", "-", "--strict"], { input: run.stdout }).rows[0][column]);
  expect(length).toBeGreaterThan(1000);
  expect(run.stderr).toContain(length.toLocaleString("en"));
});

test("hunt finds the same floor with any number of workers", () => {
  const args = ["hunt", "--goal", "loop", "--rounds", "3", "--height", "3", "--width", "4", "--workers"];
  const [one, two] = ["1", "2"].map((workers) => workspace().run([...args, workers]).stdout);
  expect([one, two]).toEqual([expect.stringContaining("S"), one]);
});

test("hunt stops when its time is up", () => {
  const run = workspace().run(["hunt", "--seconds", "1", "--quiet"]);
  expect([run.status, run.stdout, run.stderr]).toEqual([
    0,
    expect.stringMatching(/^([S.#/\\T]{12}\n){12}$/),
    "",
  ]);
});
