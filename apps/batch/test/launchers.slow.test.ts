// Programs run as their own launchers run them, and packages by their own rules. All the code is invented.
import { cpSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { lacks } from "../../../packages/sandbox/test/machine.ts";
import { FIXTURES, workspace } from "./cli.ts";
import { RIGHT, SUITE } from "./solutions.ts";

function spaceWith(folder, files) {
  const space = workspace(files);
  cpSync(`${FIXTURES}/faults/${folder}`, space.cwd, { recursive: true });
  return space;
}

test.for([
  ["worker.js", "double", "node"],
  ["devout.c", "double", "gcc"],
  ["HelperMain.java", "double", "javac"],
  ["deep-thread.py", "double", "python3"],
  ["capital.C", "double", "g++"],
  ["nb_await.ipynb", "double", "python3"],
  ["nb_bangspace.ipynb", "double", "python3"],
  ["nb_string.ipynb", "double", "python3"],
  ["gen.js", "add-one", "node"],
  ["Main.java", "add-one", "javac"],
  ["init40.cpp", "half", "g++"],
  ["oj_freopen.cpp", "half", "g++"],
  ["touched400.cpp", "half", "g++", "memory-limit"],
])("%s gets the verdict of its own launcher", ([file, problem, command, verdict = "accepted"], { skip }) => {
  skip(lacks([command]));
  const { rows } = spaceWith("launchers").run(["judge", file, "--puzzle", problem, "--max-seconds", "4"]);
  expect(rows).toMatchObject([{ verdict }]);
});

test.for([
  ["a.py", "python3", "n = int(input())\nprint([][n])", "runtime-error", /a.py:2: IndexError/],
  ["a.py", "python3", "\nprint(", "compile-error", /a.py:2: SyntaxError/],
  ["a.js", "node", 'import "node:fs";\nnull.a;', "runtime-error", /a.js:2: TypeError/],
  ["a.ts", "node", "type A = 1;\nnull.a;", "runtime-error", /a.ts:2: TypeError/],
  [
    "A.java",
    "javac",
    "public class A {\npublic static void main(String[] a) { a[0] = null; } }",
    "runtime-error",
    /A.java:2: ArrayIndex/,
  ],
  [
    "a.c",
    "gcc",
    "#include <stdlib.h>\nint main() { volatile char *a = malloc(1L << 40); a[9] = 1; }",
    "memory-limit",
    /needed more/,
  ],
  [
    "a.c",
    "gcc",
    '#include <stdio.h>\nint main() { for (;;) puts("a long line that never ends"); }',
    "wrong-answer",
    /printed more/,
  ],
])("a launcher's failure is explained: %s (%#)", ([file, command, source, verdict, message], { skip }) => {
  skip(lacks([command]));
  const { rows } = spaceWith("launchers", { [file]: source }).run(["judge", file, "--puzzle", "add-one"]);
  expect(rows).toMatchObject([{ verdict, message: expect.stringMatching(message) }]);
});

test.skipIf(lacks(["node"]))("a script that fails only in the warm harness is judged by its launcher", () => {
  const solver = RIGHT.replace("export function oreRun", "function drive");
  const print =
    'fs.writeFileSync("/dev/stdout", String(drive(fs.readFileSync("my/floor.txt", "utf8").trim().split("\\n"))));';
  const once =
    'Object.defineProperty(Object.getPrototypeOf(function* () {}).prototype, "sum", { value() {} });';
  const space = workspace({
    ...SUITE,
    "device.ts": `const fs = require("fs");${solver}${print}`,
    "prototype.ts": `const fs = require("fs");${once}${solver}console.log(drive(fs.readFileSync(0, "utf8").trim().split("\\n")));`,
  });
  for (const flags of [[], ["--exact"]]) {
    const { rows } = space.run([
      "judge",
      "device.ts",
      "prototype.ts",
      "--suite",
      "floors.jsonl",
      "--max-memory",
      "2G",
      ...flags,
    ]);
    expect(rows.map(({ verdict }) => verdict)).toEqual(["accepted", "accepted"]);
  }
});

describe.skipIf(lacks(["python3"]))("packages", () => {
  test.each([
    ["timelimit-file", "p", "100"],
    ["timelimit-file", "ini", "100"],
    ["binary-include", "p", "100"],
    ["slow-first-sample", "p", "40"],
    ["slow-case-in-sum", "p", "75"],
    ["on-reject-break", "p", "0"],
  ])("%s with %s gives %s points", (folder, problem, points) => {
    const { rows } = spaceWith(`packages/${folder}`).run([
      "judge",
      "s.py",
      "--puzzle",
      problem,
      "--points",
      "100",
    ]);
    expect(rows).toMatchObject([{ points }]);
  });

  test("in 2025-09 a solution may write a file only if the package allows it", () => {
    const space = spaceWith("packages/entry-point", {
      "s.py": 'open("log.txt", "w")\nprint(2 * int(input()))',
    });
    const verdict = () => space.run(["judge", "s.py", "--puzzle", "p"]).rows[0].verdict;
    expect(verdict()).toBe("runtime-error");
    space.write("p/problem.yaml", `${space.read("p/problem.yaml")}allow_file_writing: true\n`);
    expect(verdict()).toBe("accepted");
  });

  test("a submission is not run in another language than submissions.yaml gives", () => {
    const space = spaceWith("packages/entry-point", {
      "p/submissions/submissions.yaml": "accepted/ok.py: {language: python2}",
    });
    expect(space.run(["audit", "--puzzle", "p"]).rows[0]).toMatchObject({
      verdict: "judge-error",
      message: expect.stringContaining("python2"),
    });
  });

  test.each(["entry-point", "inference-wrong-answer"])("%s passes its audit", (folder) => {
    expect(spaceWith(`packages/${folder}`).run(["audit", "--puzzle", "p"]).status).toBe(0);
  });

  test.each([
    ["data/secret/testdata.yaml", "reject_score: -1", "reject_score"],
    ["data/secret/testdata.yaml", "range: 0 10\non_reject: continue", "range"],
    ["data/secret/testdata.yaml", "static_validation_score: 5", "static_validation_score"],
    ["problem.yaml", "type: scoring\nscoring: {objective: min}", "objective"],
    ["problem.yaml", "limits: {compilation_time: 600}", "compilation_time"],
  ])("a rule in %s that is not followed is refused by name (%#)", (path, text, key) => {
    const space = spaceWith("packages/on-reject-break");
    space.write(`p/${path}`, text);
    expect(space.run(["judge", "s.py", "--puzzle", "p", "--points", "100"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(key),
    });
  });

  test.each([
    ["sqlite.json", /^accepted/],
    ["judge0.jsonl", /^accepted/],
    ["domjudge.jsonl", /^judge-error.*base64/],
    ["psql.jsonl", /^judge-error.*escaped/],
    ["python2.jsonl", /^judge-error.*Python \(2/],
  ])("the export %s blames nobody for its encoding", (file, outcome) => {
    const double = `${FIXTURES}/faults/launchers/double`;
    const { rows } = spaceWith("exports").run(["judge", file, "--puzzle", double, "--max-seconds", "4"]);
    expect(rows.length).toBeGreaterThan(0);
    for (const { verdict, message } of rows) expect(`${verdict} ${message}`).toMatch(outcome);
  });
});

describe("exports", () => {
  const QUICK = ["--suite", "floors.jsonl", "--runtime", "wasm"];
  const SOURCE = "const oreRun = () => 2;";

  test("keys and dates are read in their usual spellings, and a date with two readings is named", () => {
    const times = [
      "13/09/2026 14:17",
      "2026/09/04 14:17",
      "Sep 4 2026 2:17 PM",
      "04.09.2026 14:17",
      "03/10/2026 14:17",
      "01/02/2026 14:17",
      "26-09-06 10:00",
    ];
    const lines = times.map((time, at) => `${at},u${at},${time},${SOURCE}`);
    const space = workspace({
      ...SUITE,
      "a.csv": ["submission_id,username,submitted_at,code", ...lines].join("\n"),
    });
    const { rows, stderr } = space.run(["judge", "a.csv", ...QUICK, "--due", "2026-09-05"]);
    expect(rows.map(({ learner, late }) => learner + late)).toEqual([
      "u0yes",
      "u1no",
      "u2no",
      "u3no",
      "u4",
      "u5",
      "u6",
    ]);
    expect(rows[4].message).toContain("could be 2026-10-03 or 2026-03-10");
    expect(stderr).toMatch(/username as the learner.*two readings or none: u4 \(03\/10\/2026 14:17\)/s);
  });

  test.each([
    "data:text/plain;base64,cHJpbnQoaW5wdXQoKSk=",
    'print(input(\\"\\"))',
    "a = 1<br>print(a)",
    "a = 1\nprint(a \\u003c 2)",
  ])("%j is still encoded", (source) => {
    const space = workspace({ ...SUITE, "a.json": JSON.stringify([{ language: "js", source }]) });
    expect(space.run(["judge", "a.json", ...QUICK]).rows[0].message).toContain("the source is still");
  });

  test("an oversized CSV record costs one row", () => {
    const large = `"${'a ""b"",\r\n'.repeat(500)}"`;
    const space = workspace({
      ...SUITE,
      "a.csv": `user,source\r\na,${SOURCE}\r\nb,${large}\r\nc,${SOURCE}\r\n`,
    });
    const { rows } = space.run(["judge", "a.csv", ...QUICK, "--max-file-size", "2K"]);
    expect(rows.map(({ submission, verdict }) => `${submission} ${verdict}`)).toEqual([
      "a.csv#2 wrong-answer",
      "a.csv#3 judge-error",
      "a.csv#504 wrong-answer",
    ]);
  });

  test("a piped line may have a byte order mark", () => {
    const input = `\ufeff${JSON.stringify({ source: SOURCE })}`;
    expect(
      workspace(SUITE).run(["judge", "-", "--layout", "records", ...QUICK], { input }).rows,
    ).toMatchObject([{ verdict: "wrong-answer" }]);
  });
});
