// Each starter compiles as it is, and is accepted once its one function is written.
import { describe, expect, test } from "vitest";
import { lacks } from "../../../packages/sandbox/test/machine.ts";
import { workspace } from "./cli.ts";

const puzzleOf = (answers, fields) => `export default {
  name: "sizes", entry: "sizeOf", answers: ${JSON.stringify(answers)},
  solve: (rows) => (${fields}),
  cases: [14, 23, 31, 5000].map((height, at) => ({ id: "c" + at, sample: at < 3, rows: Array.from({ length: height }, (_, row) => (row === 1 ? "" : "a b" + height)) })),
};`;
const ONE = puzzleOf(["height"], "{ height: rows.length }");
const MANY = puzzleOf(
  ["int", "half", "first", "odd", "list"],
  "{ int: rows.length, half: rows.length / 2, first: rows[0], odd: rows.length % 2 > 0, list: [String(rows.length)] }",
);

const JS = [
  "return rows.length;",
  "const n = rows.length; return { int: n, half: n / 2, first: rows[0], odd: n % 2 > 0, list: [String(n)] };",
];
/** For each starter, the command that it needs, and its function's body for ONE and for MANY. */
const BODIES = {
  "solution.ts": ["node", ...JS],
  "solution.js": ["node", ...JS],
  "solution.py": [
    "python3",
    "return len(rows)",
    "n = len(rows); return n, n / 2, rows[0], n % 2 > 0, [str(n)]",
  ],
  "Solution.java": [
    "javac",
    "return rows.length;",
    "int n = rows.length; return new Object[] {n, n / 2.0, rows[0], n % 2 > 0, List.of(Integer.toString(n))};",
  ],
  "solution.go": [
    "go",
    "return int64(len(rows))",
    "n := len(rows); return int64(n), float64(n) / 2, rows[0], n%2 > 0, []string{fmt.Sprint(n)}",
  ],
  "solution.rs": [
    "rustc",
    "rows.len() as i64",
    'let n = rows.len(); (n as i64, n as f64 / 2.0, rows[0].to_string(), n % 2 > 0, format!("{:?}", [n.to_string()]))',
  ],
  "solution.c": [
    "gcc",
    "return count;",
    'static char list[30]; sprintf(list, "[%c%d%c]", 34, count, 34); return (Answers){count, count / 2.0, rows[0], count % 2, list};',
  ],
  "solution.cpp": [
    "g++",
    "return rows.size();",
    'int n = rows.size(); return {n, n / 2.0, rows[0], n % 2 > 0, "[\\"" + std::to_string(n) + "\\"]"};',
  ],
};

describe.each(Object.entries(BODIES))("%s", (name, [command, ...bodies]) => {
  test.skipIf(lacks([command])).each([
    ["one answer", ONE, bodies[0]],
    ["an answer of each kind", MANY, bodies[1]],
  ])("with %s", (_, puzzle, body) => {
    const { run, read, write } = workspace({ "p.ts": puzzle });
    run(["publish", "-o", "site", "-p", "p.ts"]);
    const starter = read(`site/starters/${name}`);
    write(`blank/${name}`, starter);
    write(
      `filled/${name}`,
      starter.replace(/\S+ Write your solution here\.\n.*/, () => body),
    );
    const verdictOf = (folder, ...flags) =>
      run(["judge", `${folder}/${name}`, "-p", "p.ts", ...flags]).rows[0];
    expect(verdictOf("blank", "--exact")).toMatchObject({ verdict: "wrong-answer" });
    const forms = [[], ["--exact"], ...(/\.(?:[jt]s|py|java)$/.test(name) ? [["--function"]] : [])];
    for (const flags of forms)
      expect(verdictOf("filled", ...flags)).toMatchObject({ verdict: "accepted", message: "" });
  });
});
