// Problem packages, in the legacy format and in 2025-09.
import { cpSync } from "node:fs";
import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { lacks } from "../../../packages/sandbox/test/machine.ts";
import { parseCsv, workspace } from "./cli.ts";
import { zip } from "./inputs.ts";
import { EXAMPLES } from "./solutions.ts";

const ECHO = "process.stdout.write(require('fs').readFileSync(0));";
const LEGACY = {
  "p/problem.yaml": "name: Echo\n",
  "p/data/sample/1.in": "Hello 1.5\n",
  "p/data/sample/1.ans": "Hello 1.5\n",
  "p/data/secret/1-long.in": "a long case that holds a secret\n",
  "p/data/secret/1-long.ans": "a long case that holds a secret\n",
  "p/data/secret/2-short.in": "secret\n",
  "p/data/secret/2-short.ans": "secret\n",
  "p/data/secret/2-short.desc": "A note, which is no case.\n",
  "p/data/secret/3-empty.in": "",
  "p/data/secret/3-empty.ans": "",
  "p/submissions/accepted/echo.js": ECHO,
};
const changing = (change) => `console.log(require("fs").readFileSync(0, "utf8").${change});`;
const verdicts = ({ rows }) => Object.fromEntries(rows.map((row) => [basename(row.submission), row.verdict]));
const JUDGE = ["judge", "c", "--puzzle", "p", "--max-seconds", "5"];

test.each([
  ["validation: custom interactive", "it is an interactive problem"],
  ["problem_format_version: 2025-09\ntype: multi-pass", "it is a multi-pass problem"],
  ["validation: custom", "output_validators is empty"],
  ["type: Scoring", "Scoring is not a type"],
  ["name: [", "problem.yaml"],
])("a package with %j is refused, with the cause", (metadata, cause) => {
  const { status, stderr } = workspace({ ...LEGACY, "p/problem.yaml": metadata }).run(["audit", "-p", "p"]);
  expect(stderr).toContain(cause);
  expect(status).toBe(2);
});

test("a custom grader is refused by name, and a package cannot be scored", () => {
  const graded = workspace({ ...LEGACY, "p/data/secret/testdata.yaml": "grading: custom" });
  expect(graded.run(["audit", "-p", "p"]).stderr).toContain("data/secret has a custom grader");
  expect(workspace(LEGACY).run(["score", "-p", "p", "p/data"]).status).toBe(2);
});

describe.skipIf(lacks(["node"]))("in the sandbox", () => {
  test("a legacy package takes its time limit from its accepted submissions, and shows its smallest failure", () => {
    const { run } = workspace({
      ...LEGACY,
      "c/right.js": changing("toUpperCase()"),
      "c/chatty.js": `console.log("Answer:"); ${ECHO}`,
      "c/coy.js": changing('replace("secret", "")'),
      "c/throws.js": `${ECHO} throw new Error("late");`,
      "c/endless.js": "for (;;);",
      "c/old.py": "#!/usr/bin/env python2\nprint raw_input()",
    });
    const judged = run(["judge", "c", "--puzzle", "p", "--cases"]);
    expect(verdicts(judged)).toEqual({
      "right.js": "accepted",
      "chatty.js": "wrong-answer",
      "coy.js": "wrong-answer",
      "throws.js": "runtime-error",
      "endless.js": "time-limit",
      "old.py": "judge-error",
    });
    expect(judged.stderr).toMatch(/limits +\d+ seconds? /);
    const coy = judged.rows.find(({ learner }) => learner === "coy");
    expect(coy).toMatchObject({ passed: "2", total: "4", counterexample: '["secret"]', expected: "secret" });
    expect(JSON.parse(coy.cases).map(({ id, verdict }) => `${id} ${verdict}`)).toEqual([
      "sample/1 accepted",
      "secret/1-long wrong-answer",
      "secret/2-short wrong-answer",
      "secret/3-empty accepted",
    ]);
  });

  test("an archive gives the grades of its folder, with the validator's flags and cases as bytes", () => {
    const bytes = Buffer.from([0xff, 0xfe, 0x0d, 0x0a]);
    const problem = {
      ...LEGACY,
      "p/problem.yaml": "validator_flags: case_sensitive float_tolerance 0.01",
      "p/data/secret/bytes.in": bytes,
      "p/data/secret/bytes.ans": bytes,
    };
    const latin = (change) =>
      `process.stdout.write(require("fs").readFileSync(0, "latin1").${change}, "latin1");`;
    const { run } = workspace({
      ...problem,
      "p.zip": zip(problem),
      "c/close.js": latin('replace("1.5", "1.501")'),
      "c/far.js": latin('replace("1.5", "1.6")'),
      "c/lower.js": latin('replace("H", "h")'),
    });
    const judged = run(JUDGE);
    expect(verdicts(judged)).toEqual({
      "close.js": "accepted",
      "far.js": "wrong-answer",
      "lower.js": "wrong-answer",
    });
    expect(run(JUDGE.with(3, "p.zip")).stdout).toBe(judged.stdout);
  });

  test.skipIf(lacks(["python3"]))("a custom validator decides, and its failure is not the learner's", () => {
    const judged = workspace({
      ...LEGACY,
      "p/problem.yaml": "validation: custom",
      "p/output_validators/any-order.py": [
        "import pathlib, sys",
        "got = sys.stdin.read().split()",
        "assert got != ['boom']",
        "if sorted(got) == sorted(pathlib.Path(sys.argv[2]).read_text().split()): sys.exit(42)",
        "(pathlib.Path(sys.argv[3]) / 'judgemessage.txt').write_text('a word is missing')",
        "sys.exit(43)",
      ].join("\n"),
      "c/backwards.js": changing('trim().split(" ").reverse().join(" ")'),
      "c/first.js": changing('split(" ")[0]'),
      "c/boom.js": 'console.log("boom");',
    }).run(JUDGE);
    expect(verdicts(judged)).toEqual({
      "backwards.js": "accepted",
      "first.js": "wrong-answer",
      "boom.js": "judge-error",
    });
    expect(judged.stdout).toContain("a word is missing");
    expect(judged.status).toBe(1);
  });

  test("a package's groups give the points, in a gradebook and in merged shards", () => {
    const space = workspace({ "book.csv": "username,grade\nwhole-seam,\nrunning-total,\n" });
    cpSync(`${EXAMPLES}/stretch`, space.path("p"), { recursive: true });
    for (const folder of ["accepted", "partially_accepted"])
      cpSync(space.path(`p/submissions/${folder}`), space.path("c"), { recursive: true });
    const judge = [...JUDGE, "--points", "10"];
    const whole = space.run([...judge, "--gradebook", "book.csv", "--gradebook-out", "up.csv"]);
    expect(whole.rows).toMatchObject([
      { points: "10", secret_any: "6", secret_positive: "4" },
      { points: "4", secret_any: "0", secret_positive: "4", expected: "-2" },
    ]);
    expect(parseCsv(space.read("up.csv")).map(({ grade }) => grade)).toEqual(["4", "10"]);
    for (const part of [1, 2]) space.run([...judge, "--shard", `${part}/2`, "--out", `${part}.csv`]);
    expect(space.run(["merge", "1.csv", "2.csv"]).stdout).toBe(whole.stdout);
  });

  test("an audit says which submissions do not get their folder's verdict", () => {
    const { rows, status } = workspace({
      ...LEGACY,
      "p/submissions/wrong_answer/right.js": ECHO,
      "p/submissions/wrong_answer/silent.js": "console.log();",
      "p/submissions/accepted/a.out": Buffer.from("\x7fELF\0\0\0"),
      "p/submissions/accepted/echo.hs": "main = interact id",
    }).run(["audit", "--puzzle", "p"]);
    expect(rows.map((row) => [row.solution, row.verdict, row.caught_by])).toEqual([
      ["accepted/a.out", "no-submission", ""],
      ["accepted/echo.hs", "judge-error", ""],
      ["accepted/echo.js", "accepted", ""],
      ["wrong_answer/right.js", "accepted", ""],
      ["wrong_answer/silent.js", "wrong-answer", "sample/1"],
    ]);
    expect(rows.filter(({ message }) => message.startsWith("not as expected"))).toHaveLength(1);
    expect(status).toBe(1);
  });
});
