// A teacher's own cases: exact output, many right answers, secrets, and the audit.
import { cpSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lacks } from "../../../packages/sandbox/test/machine.ts";
import { workspace } from "./cli.ts";
import { EXAMPLES } from "./solutions.ts";

const WASM = ["--runtime", "wasm", "--workers", "1"];
const puzzle = (fields) => `export default { name: "mine", answers: ["value"], ${fields} };`;
const printing = (value) => `const n = Number(require("fs").readFileSync(0, "utf8")); console.log(${value});`;
const accepted = ({ rows }) =>
  rows.flatMap(({ learner, verdict }) => (verdict === "accepted" ? learner : []));
const NUMBERS = { "data/1.in": "10", "data/2.in": "35", "data/3.in": "77" };

test("exact output takes nothing but the answers, and files that are no cases are counted", () => {
  const doubled = "solve: ([n]) => ({ value: 2 * n })";
  const { run } = workspace({
    "loose.js": puzzle(doubled),
    "exact.js": puzzle(`${doubled}, exact: true`),
    "data/1.in": "10",
    "data/1.ans": "20",
    "data/2.in": "35",
    "data/2.ans": "70",
    "data/2.desc": "A larger one.",
    "data/testdata.yaml": "on_reject: continue",
    "c/bare.js": printing("' ' + 2 * n + '\\n'"),
    "c/labelled.js": printing("'Answer:', 2 * n"),
  });
  const judge = (...flags) => run(["judge", "c", "--suite", "data", ...WASM, ...flags]);
  const loose = judge("-p", "loose.js");
  expect(accepted(loose)).toEqual(["bare", "labelled"]);
  expect(loose.stderr).toContain("2 files passed over");
  expect(accepted(judge("-p", "loose.js", "--exact"))).toEqual(["bare"]);
  expect(accepted(judge("-p", "exact.js"))).toEqual(["bare"]);
});

test.each([[[]], [["--exact"]]])("tolerance and accepts decide what is right, with the flags %j", (flags) => {
  const { run } = workspace({
    ...NUMBERS,
    "root.js": puzzle("solve: ([n]) => ({ value: Math.sqrt(n) }), tolerance: 1e-3"),
    "factor.js": puzzle(`solve: ([n]) => ({ value: [2, 5, 7].find((each) => n % each === 0) }),
      accepts: ({ value }, _, [n]) => value > 1 && Number(value) < n && n % value === 0`),
    "c/close.js": printing("Math.sqrt(n).toFixed(4)"),
    "c/rough.js": printing("Math.sqrt(n).toFixed(1)"),
    "c/largest.js": printing("[11, 7, 5].find((each) => n % each === 0)"),
    "c/one.js": printing("n / n"),
  });
  const judge = (file) => accepted(run(["judge", "c", "-p", file, "--suite", "data", ...WASM, ...flags]));
  expect(judge("root.js")).toEqual(["close"]);
  expect(judge("factor.js")).toEqual(["largest"]);
});

test.each([
  ["returns", "return 0;"],
  ["prints", "console.log(rows[0]); return 0;"],
  ["throws", "throw new Error(rows[0]);"],
])("Gradescope shows nothing of a secret case until later, if a solution %s", (_, body) => {
  const { run } = workspace({
    "s.jsonl": '{"rows": ["S.."], "sample": true}\n{"rows": ["S*.*.***"]}\n',
    "a.js": `function oreRun(rows) { if (!rows[0].includes("*")) return 0; ${body} }`,
  });
  const { tests, ...top } = JSON.parse(
    run(["check", "a.js", "--suite", "s.jsonl", "--format", "gradescope", "--runtime", "wasm"]).stdout,
  );
  const [now, later] = ["visible", "after_published"].map((when) =>
    tests.filter(({ visibility }) => visibility === when),
  );
  expect(JSON.stringify([top, now])).not.toMatch(/\*|expected/i);
  expect(later[0].output).toContain("S*");
});

test("an audit lists the known mistakes that pass, and adds a few cases that catch them all", () => {
  const { run, read } = workspace({ "s.jsonl": readFileSync(`${EXAMPLES}/site/tests.jsonl`) });
  const before = run(["audit", "--suite", "s.jsonl", "--out", "better.jsonl"]);
  const listed = before.rows.map(({ solution }) => solution);
  expect(listed).toContain("step-cap");
  expect(listed).not.toContain("no-loop-test");
  expect(before.status).toBe(1);
  const ids = read("better.jsonl").match(/(?<="id":")[^"]+/g);
  expect(ids.slice(0, 3)).toEqual(["straight", "switch", "trapped"]);
  expect(ids.length).toBeLessThanOrEqual(40);
  const after = run(["audit", "--suite", "better.jsonl"]);
  expect([after.rows, after.status]).toEqual([[], 0]);
});

test("an audit finds a given solution that is wrong in a way of its own, and adds a case for it", () => {
  const { run } = workspace({
    "mine.js": puzzle(`solve: ([n]) => ({ value: 2 * n }), entry: "twice",
      generate: ({ seed }) => [String(seed % 100)]`),
    "s.jsonl": '{"rows": ["1"]}\n{"rows": ["2"]}\n',
    "c/right.js": "const twice = ([n]) => 2 * n;",
    "c/lucky.js": "const twice = ([n]) => 2 ** n;",
    "c/wrong.js": "const twice = ([n]) => n * n;",
  });
  const audit = (...flags) =>
    run(["audit", "c", "-p", "mine.js", ...WASM, ...flags]).rows.map(
      (row) => `${row.solution} ${row.verdict}`,
    );
  expect(audit("--suite", "s.jsonl", "--out", "b.jsonl")).toEqual([
    "c/wrong.js wrong-answer",
    "c/lucky.js accepted",
  ]);
  expect(audit("--suite", "b.jsonl")).toEqual(["c/lucky.js wrong-answer", "c/wrong.js wrong-answer"]);
});

test.skipIf(lacks(["node"]))("the commands of the guide for sites run as they are written", () => {
  const guide = readFileSync(`${EXAMPLES}/../docs/sites.md`, "utf8");
  const space = workspace();
  for (const folder of ["site", "stretch"])
    cpSync(`${EXAMPLES}/${folder}`, space.path(`examples/${folder}`), { recursive: true });
  const examples = [...guide.matchAll(/```sh\n([^`]*)```\n\n```text\n([^`]*)```/g)];
  expect(examples).toHaveLength(4);
  for (const [, command, shown] of examples) {
    const { stdout, stderr } = space.shell(command);
    for (const line of shown.trim().split("\n")) expect(stdout + stderr).toContain(line);
  }
});
