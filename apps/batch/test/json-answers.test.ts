// A puzzle's answer may be any JSON value.
import { expect, test } from "vitest";
import { lacks } from "../../../packages/sandbox/test/machine.ts";
import { workspace } from "./cli.ts";

const puzzleOf = (body) => `export default {
  name: "digits", answers: ["out"], entry: "digits",
  solve: (rows) => ({ out: ${body} }),
  cases: [["12", "3"], ["907"], ["4", "4", "51"], ["88"], ["1".repeat(150), "2"]].map((rows, at) => ({ id: "c" + at, rows, sample: at < 3 })),
};`;
const FLAT = '[...rows.join("")].map(Number)';
const NESTED = "rows.map((row) => [...row].map(Number))";
const RECORD = "({ size: rows.length, first: { row: { text: rows[0] } } })";
const READ = 'const rows = require("fs").readFileSync(0, "utf8").trim().split("\\n");';

function verdicts(answer, files, ...flags) {
  const named = Object.entries(files).map(([name, text]) => [`class/${name}`, text]);
  const { run } = workspace({ "p.ts": puzzleOf(answer), ...Object.fromEntries(named) });
  const { rows } = run(["judge", "class", "-p", "p.ts", "--layout", "files", ...flags]);
  return Object.fromEntries(rows.map(({ learner, verdict }) => [learner, verdict]));
}

test("it is JSON in a cell, and --expect compares it by value", () => {
  const { run, write } = workspace({
    "p.ts":
      'export default { name: "json", answers: ["out"], solve: ([row]) => ({ out: JSON.parse(row) }) };',
    "in/a": '{"x": [1, "b"], "y": 2}',
    "in/b": "true",
    "in/c": "null",
    "in/d": "[]",
  });
  const score = (...flags) => run(["score", "in", "-p", "p.ts", ...flags]);
  expect(score().rows.map(({ out }) => out)).toEqual(['{"x":[1,"b"],"y":2}', "true", "null", "[]"]);
  const lines = score("--format", "jsonl").stdout;
  expect(JSON.parse(lines.split("\n")[0]).out).toEqual({ x: [1, "b"], y: 2 });
  write("earlier.jsonl", lines);
  expect(score("--expect", "earlier.jsonl").status).toBe(0);
  write("claims.csv", 'file,out\nin/a,"{""y"": 2, ""x"": [1, ""b""]}"\nin/b,TRUE\nin/c,null\nin/d,[0]\n');
  expect(score("--expect", "claims.csv").rows.map(({ match }) => match)).toEqual(["yes", "yes", "yes", "no"]);
});

test.each(["auto", "wasm"])("a function's list is compared whole and by value, in %s", (runtime) => {
  const files = {
    "right.js": `const digits = (rows) => ${NESTED};`,
    "cut.js": `const digits = (rows) => ${NESTED}.map((row) => row.slice(0, 149));`,
    "flat.js": `const digits = (rows) => ${FLAT};`,
    "strings.js": "const digits = (rows) => rows.map((row) => [...row]);",
    "text.js": `const digits = (rows) => JSON.stringify(${NESTED});`,
    "renamed.js": `export const solve = (rows) => ${NESTED};`,
  };
  const wrong = "wrong-answer";
  expect(verdicts(NESTED, files, "--runtime", runtime)).toEqual({
    right: "accepted",
    renamed: "accepted",
    cut: wrong,
    flat: wrong,
    strings: wrong,
    text: wrong,
  });
});

test("the order of an object's keys does not matter, and a boolean is no number", () => {
  const files = {
    "right.js": "const digits = (rows) => ({ first: { row: { text: rows[0] } }, size: rows.length });",
    "more.js": `const digits = (rows) => ({ ...${RECORD}, more: 1 });`,
  };
  expect(verdicts(RECORD, files)).toEqual({ right: "accepted", more: "wrong-answer" });
  expect(
    verdicts("rows.length > 1", {
      "right.js": "const digits = (rows) => rows.length > 1;",
      "number.js": "const digits = (rows) => Number(rows.length > 1);",
      "script.js": `${READ} console.log(rows.length > 1);`,
      "words.js": `${READ} console.log(rows.length > 1 ? "yes" : "no");`,
    }),
  ).toEqual({ right: "accepted", number: "wrong-answer", script: "accepted", words: "judge-error" });
});

test("a script may print a list in any usual way, and loses points only for one that plainly differs", () => {
  expect(
    verdicts(FLAT, {
      "json.js": `${READ} console.log(JSON.stringify(${FLAT}));`,
      "spaced.js": `${READ} console.log(${FLAT}.join(" "));`,
      "lines.js": `${READ} for (const digit of ${FLAT}) console.log(digit);`,
      "labelled.js": `${READ} console.log("Digits: [" + ${FLAT}.join(", ") + "]");`,
      "reversed.js": `${READ} console.log(JSON.stringify(${FLAT}.reverse()));`,
      "arrows.js": `${READ} console.log(${FLAT}.join(" -> "));`,
    }),
  ).toEqual({
    json: "accepted",
    spaced: "accepted",
    lines: "accepted",
    labelled: "accepted",
    reversed: "wrong-answer",
    arrows: "judge-error",
  });
});

test.skipIf(lacks(["python3"]))("Python may return a list, or print it as Python does", () => {
  const nested = "[[int(digit) for digit in row] for row in rows]";
  expect(
    verdicts(NESTED, {
      "returns.py": `def digits(rows):\n    return ${nested}\n`,
      "prints.py": `import sys\nrows = sys.stdin.read().split()\nprint(${nested})\n`,
    }),
  ).toEqual({ returns: "accepted", prints: "accepted" });
});
