import { cpSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CLI, workspace } from "./cli.ts";
import { BRIEF, EXAMPLES, LOOPLESS, QUICK, RIGHT, STARTER, SUITE } from "./solutions.ts";

test("points put solutions in the order of what they have right", () => {
  const { rows, stdout } = workspace({
    "c/counts.js": 'const oreRun = (rows) => rows.join("").split("*").length - 1;',
    "c/hangs.js": "function oreRun() { for (;;); }",
    "c/loopless.ts": LOOPLESS,
    "c/minus.js": "const oreRun = () => -1;",
    "c/slow.ts": RIGHT.replace("seen.add(state);", "$& for (let left = seen.size; left--; );"),
    "c/zero.js": STARTER,
  }).run(["judge", "c", "--points", "100", "--max-work", "2"]);
  expect(stdout).toMatch(/,message,points,rails,buffers,mirrors,switches,loops,long_runs\n/);
  expect(rows.map(({ learner, points }) => `${learner} ${points}`)).toEqual([
    "counts 0",
    "hangs 0",
    "loopless 65",
    "minus 0",
    "slow 85",
    "zero 0",
  ]);
  expect(rows[4]).toMatchObject({ verdict: "time-limit", loops: "20", long_runs: "0" });
});

test("the manual's commands print what it shows, and give files that Moodle takes", () => {
  const manual = readFileSync(`${EXAMPLES}/../docs/grading.md`, "utf8");
  const [, command, shown] = /```sh\n(orecart judge [^`]*)```\n\n```text\n([^`]*)```/.exec(manual);
  const space = workspace();
  cpSync(`${EXAMPLES}/moodle`, space.path("examples/moodle"), { recursive: true });
  const { status, stderr } = space.shell(`${command.trim()} --max-work 3 --workers 1`);
  // The limit on work, which makes the endless solution quick, selects QuickJS.
  expect(stderr).toContain(shown.replace(/native, .*/, "wasm (QuickJS)"));
  expect(status).toBe(0);
  const points = ["20", "8", "13", ""];
  expect(space.read("upload.csv")).toBe(
    space.read("examples/moodle/worksheet.csv").replace(/,,20/g, () => `,${points.shift()},20`),
  );
  expect(space.run(["score", "feedback.zip"]).rows.map(({ file }) => file)).toEqual(
    ["Ada Quill_5501", "Bo Marsh_5502", "Cy Fen_5503"].map(
      (name) => `feedback.zip/${name}_assignsubmission_file/feedback.md`,
    ),
  );
});

const CLASS = {
  ...SUITE,
  "c/ada.ts": RIGHT,
  "c/bo.ts": LOOPLESS,
  "c/eli.js": STARTER,
  "book.csv":
    "Username,Cart Points Grade <Numeric MaxPoints:5>,End-of-Line Indicator\n#ada,,#\n#bo,,#\n#cy,1,#\n",
};
const BOOK = ["--gradebook", "book.csv", "--gradebook-out", "out.csv"];

test("a run and its merged shards fill a gradebook alike, and fail for a learner who is not in it", () => {
  const space = workspace(CLASS);
  const filled = CLASS["book.csv"].replace("ada,", "ada,5").replace("bo,", "bo,2.5").replace("#cy,1,#\n", "");
  const whole = space.run(["judge", "c", ...QUICK, ...BOOK, "--feedback", "pages"]);
  expect(whole.rows[1]).toMatchObject({ points: "2.5", straight: "1.25", traps: "0", bends: "1.25" });
  expect(space.read("out.csv")).toBe(filled);
  expect(space.read("pages/bo.md")).toMatch(
    /## 2.5 of 5 points.*\| traps \| 0 of 1 case passed \| 0 of 2.5 \|/s,
  );

  space.write("out.csv", "");
  for (const index of [1, 2]) {
    space.run(["judge", "c", ...QUICK, "--points", "5", "--shard", `${index}/2`, "--out", `${index}.csv`]);
  }
  const merged = space.run(["merge", "1.csv", "2.csv", ...BOOK]);
  expect([merged.stdout, space.read("out.csv")]).toEqual([whole.stdout, filled]);
  for (const { stderr, status } of [whole, merged]) {
    expect(stderr).toMatch(/1 sent nothing.*: #cy\n.*not matched: eli: nobody has the name eli/);
    expect(status).toBe(1);
  }
});

test.each([
  [["--gradebook", "book.csv"], "needs --gradebook-out"],
  [["--gradebook", "book.csv", "--gradebook-out", "book.csv"], "both lead to book.csv"],
  [[...BOOK, "--out", "book.csv"], "both lead to book.csv"],
  [[...BOOK, "--column", "Kart"], "cannot use book.csv for --gradebook: found no column"],
  [[...BOOK, "--shard", "1/2"], "--gradebook to orecart merge"],
])("%j is refused before any work", (flags, message) => {
  const space = workspace(CLASS);
  const { status, stdout, stderr } = space.run(["judge", "c", ...flags]);
  expect([status, stdout, existsSync(space.path("out.csv"))]).toEqual([2, "", false]);
  expect(stderr).toContain(message);
});

test("check takes a folder as one person's, and explains a failure with its floor drawn", () => {
  const space = workspace({
    ...SUITE,
    "me/a/cart.ts": LOOPLESS,
    "me/b/old.js": STARTER,
    "right.ts": RIGHT,
  });
  const wrong = space.run(["check", "me", ...BRIEF, "--points", "4"]);
  expect(wrong.stdout).toMatch(/^time-limit: 2 of 3 cases passed\n.*2 of 4 points.*#S.*Expected: -1/s);
  expect(wrong.status).toBe(1);
  expect(space.run(["check", "right.ts", ...BRIEF])).toMatchObject({
    stdout: "accepted: 3 of 3 cases passed\n",
    status: 0,
  });
  expect(space.run(["check", "gone.ts"]).status).toBe(2);
});

test("the autograder writes results.json in Gradescope's folders, with a test for each group", () => {
  const space = workspace();
  cpSync(`${EXAMPLES}/gradescope`, space.path("source"), { recursive: true });
  cpSync(space.path("source/run_autograder"), space.path("run_autograder"));
  // What setup.sh installs.
  space.write("source/node_modules/.bin/orecart", `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`);
  for (const folder of ["submission", "results"]) mkdirSync(space.path(folder));
  const grade = () => {
    expect(space.shell("chmod +x source/node_modules/.bin/orecart && ./run_autograder").status).toBe(0);
    return JSON.parse(space.read("results/results.json"));
  };
  expect(grade()).toMatchObject({ score: 0, output: expect.stringContaining("no-submission") });

  space.write("submission/oreRun.js", readFileSync(`${EXAMPLES}/class/bo/oreRun.js`));
  const { score, output, tests } = grade();
  expect(output).toContain("all switches share one tally");
  expect(tests.map(({ name }) => name)).toEqual([
    "rails",
    "buffers",
    "mirrors",
    "switches",
    "loops",
    "long_runs",
  ]);
  expect(tests[0]).toMatchObject({ score: 10, max_score: 10, status: "passed" });
  expect(tests[3]).toMatchObject({ score: 0, max_score: 25, status: "failed" });
  expect(tests.reduce((sum, each) => sum + each.score, 0)).toBe(score);
});
