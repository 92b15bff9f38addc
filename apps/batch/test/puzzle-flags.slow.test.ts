import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { judge } from "../dist/index.js";
import { workspace } from "./cli.ts";

const example = (path) => readFileSync(new URL(`../../../examples/${path}`, import.meta.url), "utf8");
const PUZZLE = `export default {
  name: "times", answers: ["total"], entry: "total",
  options: { factor: { description: "what to multiply by", parse: Number }, points: { description: "a clash" } },
  solve: (rows, { factor = 1 }) => ({ total: factor * rows[0].length }),
  generate: ({ seed }) => ["x".repeat(3 + (seed % 40))],
  mistakes: [{ id: "one-short", name: "one short", advice: "Count all.", solve: (rows) => ({ total: rows[0].length - 1 }) }],
};`;
const CLASS = {
  "times.js": PUZZLE,
  "class/once.js": "function total(rows) { return rows[0].length; }",
  "class/short.js": "function total(rows) { return rows[0].length - 1; }",
  "class/thrice.js": "function total(rows) { return 3 * rows[0].length; }",
};

test("judge, check and suite work out the answers with a puzzle's own flag, and name no mistake of the usual rules", async () => {
  const { run, path } = workspace(CLASS);
  const grades = (...flags) =>
    run(["judge", "class", "--puzzle", "times.js", "--points", "5", ...flags]).rows.map(
      ({ verdict, mistake }) => `${verdict} ${mistake}`.trim(),
    );
  expect(grades()).toEqual(["accepted", "wrong-answer one short", "wrong-answer"]);
  expect(grades("--factor", "3")).toEqual(["wrong-answer", "wrong-answer", "accepted"]);
  expect(run(["check", "class/thrice.js", "--puzzle", "times.js", "--factor", "3"]).status).toBe(0);
  const first = JSON.parse(run(["suite", "--puzzle", "times.js", "--factor", "3"]).stdout.split("\n")[0]);
  expect(first.expected).toBe(3 * first.rows[0].length);
  for await (const grade of judge([path("class/thrice.js")], { puzzle: path("times.js"), factor: 3 }))
    expect(grade.verdict).toBe("accepted");
});

test("a run is not resumed or merged under other flags", () => {
  const { run } = workspace(CLASS);
  for (const part of ["1", "2"])
    run([
      "judge",
      "class",
      "--puzzle",
      "times.js",
      "--factor",
      part,
      "--shard",
      `${part}/2`,
      "-o",
      `${part}.csv`,
    ]);
  expect(run(["merge", "1.csv", "2.csv"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("factor"),
  });
});

test("a flag that changes no answer keeps the named mistakes, and another puzzle's flag is refused", () => {
  const { run } = workspace({ "ada.js": example("variants/gives-up-early.js") });
  expect(run(["judge", "ada.js", "--max-steps", "1000000"]).rows[0].mistake).toContain("too few steps");
  expect(run(["check", "ada.js", "--spins", "3"]).stderr).toContain("--spins is for --puzzle dish");
});

test("the route's suite has no map that the flags leave without a route", () => {
  const { stdout } = workspace().run(["suite", "--puzzle", "route", "--min-run", "10"]);
  const answers = stdout
    .trim()
    .split("\n")
    .map((line) => String(JSON.parse(line).expected));
  expect(answers.length).toBeGreaterThan(20);
  expect(answers.filter((answer) => answer.includes("-1"))).toEqual([]);
});

test("accepts is given the flags, a suite's id changes with them, and audit takes them", () => {
  const accepts = "accepts: (got, _, rows, { factor = 1 }) => Number(got.total) === factor * rows[0].length,";
  const { run } = workspace({ ...CLASS, "times.js": PUZZLE.replace("generate:", `${accepts} generate:`) });
  const judged = (...flags) => run(["judge", "class", "--puzzle", "times.js", ...flags]).rows;
  const [usual, tripled] = [judged(), judged("--factor", "3")];
  expect([usual[0].verdict, tripled[0].verdict, tripled[2].verdict]).toEqual([
    "accepted",
    "wrong-answer",
    "accepted",
  ]);
  const idOf = (...flags) => /suite (s\w+)/.exec(run(["suite", "--puzzle", "dish", ...flags]).stderr)[1];
  expect([idOf("--max-steps", "99999") === idOf(), idOf("--spins", "3") === idOf()]).toEqual([true, false]);
  run(["suite", "--puzzle", "times.js", "--factor", "3", "--out", "s.jsonl"]);
  const audited = run(["audit", "class", "--puzzle", "times.js", "--factor", "3", "--suite", "s.jsonl"]);
  expect([audited.status, audited.rows.length]).toEqual([0, 2]);
});
