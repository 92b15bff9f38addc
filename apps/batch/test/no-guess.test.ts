// Downloads, gradebooks and answers that can be read in more than one way. All their names and code are invented.
import { cpSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { lacks } from "../../../packages/sandbox/test/machine.ts";
import { FIXTURES, parseCsv, workspace } from "./cli.ts";
import { BRIEF, LOOPLESS, QUICK, RIGHT, STARTER, SUITE } from "./solutions.ts";

function spaceWith(folder) {
  const space = workspace(SUITE);
  cpSync(`${FIXTURES}/faults/${folder}`, space.cwd, { recursive: true });
  return space;
}
const verdicts = ({ rows }) => rows.map(({ learner, verdict }) => `${learner} ${verdict}`);
const BOOK = ["--gradebook", "book.csv", "--gradebook-out", "up.csv"];
const POINTS = ["--points", "20"];

describe("gradebooks", () => {
  test.each([
    [["b_marsh", "quill"], 0, "b_marsh,20"],
    [["b_marsh", "marsh"], 1, ""],
  ])("a Blackboard user name with an underscore, among %j", (users, status, filled) => {
    const space = workspace({
      ...SUITE,
      "class/Cart_b_marsh_attempt_2026-09-04-14-03-22_a.ts": RIGHT,
      "book.csv": [
        "Last Name,First Name,Username,Cart [Total Pts: 20 Score] |409586",
        ...users.map((user) => `A,B,${user},`),
      ].join("\n"),
    });
    expect(space.run(["judge", "class", ...QUICK, ...BOOK]).status).toBe(status);
    expect(/\w+,20/.exec(space.read("up.csv"))?.[0] ?? "").toBe(filled);
  });

  test.each([
    [
      "foreign-ids",
      POINTS,
      1,
      /^id,name,points\n(?:.*,\n){4}$/,
      /not matched: Ada Quill.*\n.*not matched: Robert Marsh/,
    ],
    ["similar-teams", POINTS, 0, /T1-11,20,20.00.*\n.*T11-1,,20.00/, /sent nothing.*Bo Marsh/],
    [
      "text-grades",
      [...POINTS, "--column", "Grade"],
      1,
      /A-\n.*Excused\n.*85%\n$/,
      /kept: cy has 85%, and this run gives 20/,
    ],
    ["thousand", [], 0, /S1,1000\n$/, /out of 1000/],
    ["stray-script", POINTS, 1, /ada,20\nbo,\n$/, /OreRun.hs is in Haskell/],
    ["locked", POINTS, 0, /Submitted,,20.00,No/, /0 of 1 filled in.*\n.*locked.*Ada Quill/],
    [
      "canvas-group",
      [...POINTS, "--column", "Ore Cart"],
      0,
      /^Student,ID,Section,Ore Cart \(77\)\n.*\n"Quill, Ada",4101,A,20\n$/,
      /group work/,
    ],
  ])("%s", (name, flags, status, upload, summary) => {
    const space = spaceWith(`gradebooks/${name}`);
    const run = space.run(["judge", "class", ...QUICK, ...BOOK, ...flags]);
    expect([run.status, space.read("up.csv"), run.stderr]).toEqual([
      status,
      expect.stringMatching(upload),
      expect.stringMatching(summary),
    ]);
    if (name === "canvas-group") expect(run.stderr).not.toContain("sent nothing");
  });

  test("a column that is not certain stops the run", () => {
    const run = spaceWith("gradebooks/text-grades").run(["judge", "class", ...BOOK, ...POINTS]);
    expect([run.status, run.stderr]).toEqual([2, expect.stringContaining("--column")]);
  });

  test("a regrade updates what the earlier run gave, and keeps what was set by hand", () => {
    const space = workspace({ ...SUITE, "c/ada.ts": STARTER, "c/bo.ts": STARTER, "c/cy.ts": RIGHT });
    const judge = (...flags) => space.run(["judge", "c", ...QUICK, ...POINTS, ...flags]);
    judge("--out", "old.csv");
    space.write("book.csv", "name,points\nada,0\nbo,12\ncy,20\n");
    for (const name of ["ada", "bo"]) space.write(`c/${name}.ts`, RIGHT.replace("return -1;", "return 0;"));
    const regrade = judge(...BOOK, "--expect", "old.csv");
    expect(regrade.rows.map(({ claimed, match }) => `${claimed} ${match}`)).toEqual([
      "wrong-answer no",
      "wrong-answer no",
      "accepted yes",
    ]);
    expect(regrade.stderr).toContain("kept as set by hand: bo has 12, and this run gives 10");
    expect(space.read("up.csv")).toBe("name,points\nada,10\nbo,12\ncy,20\n");
    expect(judge(...BOOK, "--overwrite").status).toBe(0);
    expect(space.read("up.csv")).toBe("name,points\nada,10\nbo,10\ncy,20\n");
  });

  test("the page and the terminal give one mean, which leaves out those who sent nothing", () => {
    const space = workspace({ ...SUITE, "c/ada.ts": RIGHT, "c/bo.ts": LOOPLESS, "c/cy.pdf": "" });
    expect(space.run(["judge", "c", ...QUICK, ...POINTS, "--report", "r.html"]).stderr).toContain("mean 15,");
    expect(space.read("r.html").replace(/<[^>]*>/g, " ")).toMatch(/(?:mean points\s+15|15\s+mean points)\s/);
  });

  test("Gradescope gets no score for a solution that could not be judged", () => {
    const run = workspace({ ...SUITE, "s/Cart.hs": "main = print 0" }).run([
      "check",
      "s",
      ...BRIEF,
      "--format",
      "gradescope",
    ]);
    expect([run.status, JSON.parse(run.stdout)]).toEqual([
      2,
      { output: expect.stringContaining("Haskell"), output_format: "text" },
    ]);
  });
});

describe("classes", () => {
  test("each learner is graded on their best file, and the message says which", () => {
    const flags = [...QUICK, "--due", "2026-09-04T23:59"];
    const { rows } = spaceWith("classes").run([
      "judge",
      "drafts",
      "attempts",
      "brightspace-ids",
      "canvas-quiz",
      ...flags,
    ]);
    const summary = ({ learner, learner_id, verdict, late, message }) =>
      [learner, learner_id, verdict, late, /judged ([^,]*)/.exec(message)?.[1]].filter(Boolean).join(" ");
    expect(rows.map(summary)).toEqual([
      "fency 4103 accepted no my_solution.js",
      "marshbo 4102 accepted no oreRun_v2.js",
      "quillada 4101 accepted no oreRun-1.js",
      "ann accepted 1002.ts",
      "bob accepted",
      "cat wrong-answer",
      "dan accepted",
      "Jan Quill 70101 accepted yes",
      "Alexandra Featherstonehaugh 70103 accepted no",
      "marshbo 4102 accepted",
      "quillada 4101 accepted",
    ]);
  });

  test("a whole repository is one learner", () => {
    const { run } = spaceWith("classes");
    const judge = (...args) => verdicts(run(["judge", ...args, "--puzzle", "cubes", "-w", "1"]));
    expect(judge("whole-repos")).toEqual(["oli accepted", "uma accepted"]);
    expect(judge("whole-repos/uma.zip", "--layout", "folders")).toEqual(["uma accepted"]);
  });

  test("a clone is known by git's folder, and without it the run stops and names both flags", () => {
    const space = workspace({
      ...SUITE,
      "c/ada/floyd.ts": RIGHT,
      "c/ada/brent.ts": STARTER,
      "c/bo/mine.ts": RIGHT,
      "c/bo/z.ts": RIGHT,
    });
    expect(space.run(["judge", "c", ...QUICK])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/--layout folders.*--layout sections/),
    });
    space.write("c/ada/.git/HEAD", "");
    expect(verdicts(space.run(["judge", "c", ...QUICK]))).toEqual(["ada accepted", "bo accepted"]);
  });

  test.skipIf(lacks(["python3", "gcc"]))("Canvas's -1 is undone for imports and includes", () => {
    const space = spaceWith("classes");
    const write = (name, text) => space.write(`canvas-renamed-python/ashdee_4104_8800${name}`, text);
    write("20_main-1.c", '#include <stdio.h>\n#include "ore.h"\nint main() { printf("%d", ore()); }');
    write("21_ore-1.h", "int ore();");
    write(
      "22_ore-2.c",
      "#include <stdio.h>\nint ore() { int n = 0, c = getchar(); if (c == '#') return -1; while ((c = getchar()) >= 0) n += c == '*'; return n; }",
    );
    space.write(
      "short.jsonl",
      ["S*", "S**", "#S#"].map((row) => JSON.stringify({ rows: [row], sample: true })).join("\n"),
    );
    space.write(
      "rules.js",
      'export default { name: "ore", entry: "oreRun", answers: ["ore"], solve: ([row]) => ({ ore: row[0] === "#" ? -1 : row.length - 1 }) };',
    );
    const run = space.run([
      "judge",
      "canvas-renamed-python",
      "-p",
      "rules.js",
      "--suite",
      "short.jsonl",
      "--runtime",
      "native",
    ]);
    expect(verdicts(run)).toEqual(["ashdee accepted", "fenwickuma accepted", "tarnoli accepted"]);
  });
});

describe("answers", () => {
  test("right values that are not the claim earn nothing", () => {
    const run = spaceWith("answers").run(["judge", "cubes", "--puzzle", "cubes", "-w", "1"]);
    expect(verdicts(run)).toEqual(["debug wrong-answer", "returns0 wrong-answer", "swapped wrong-answer"]);
  });

  test("an answer may have several lines", () => {
    expect(verdicts(spaceWith("answers").run(["judge", "sort", "--puzzle", "sort.ts", "-w", "1"]))).toEqual([
      "right accepted",
    ]);
  });

  test("text is compared whole, and each counterexample is a well-formed graph", () => {
    const run = spaceWith("answers").run([
      "judge",
      "path",
      "--puzzle",
      "path.ts",
      "-w",
      "1",
      "--runtime",
      "wasm",
    ]);
    const wrong = parseCsv(run.stdout).filter(({ verdict }) => verdict !== "judge-error");
    expect(wrong.map(({ learner, verdict }) => `${learner} ${verdict}`)).toEqual([
      "not_impossible wrong-answer",
      "two_rounds wrong-answer",
    ]);
    for (const { counterexample } of wrong) {
      const [head, ...edges] = JSON.parse(counterexample);
      expect(edges).toHaveLength(Number(head.split(" ")[1]));
    }
  });

  test.skipIf(lacks(["python3"]))("an answer may be a number on one input and a word on the next", () => {
    const run = spaceWith("answers").run([
      "judge",
      "path/right.py",
      "--puzzle",
      "path.ts",
      "--runtime",
      "native",
    ]);
    expect(verdicts(run)).toEqual(["right accepted"]);
  });

  test.skipIf(lacks(["python3"]))("a fraction is right within 1e-9", () => {
    const run = spaceWith("answers").run([
      "judge",
      "mean_nine.py",
      "--puzzle",
      "mean.ts",
      "--runtime",
      "native",
    ]);
    expect(verdicts(run)).toEqual(["mean_nine accepted"]);
  });
});
