import { existsSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { workspace } from "./cli.ts";

const STRETCH = fileURLToPath(new URL("../../../examples/stretch", import.meta.url));
const PUZZLE = `export default {
  name: "lengths", title: "Lengths <i>", answers: ["length"],
  statement: "Count **all**. <img src=x onerror=alert(1)> [link](javascript:alert(1))",
  solve: (rows) => ({ length: rows.join("").replaceAll("IN_SOLVE", "").length }),
  accepts: (got, expected) => got.length === String(expected.length) || got.length === "IN_ACCEPTS",
  mistakes: [{ id: "first", name: "IN_MISTAKE", advice: "Go on.", solve: (rows) => ({ length: rows[0].length }) }],
  drawing: { view: () => undefined, replay: { script: "globalThis.replayer = 'IN_REPLAY'" } },
  cases: [
    { id: "one", rows: ["IN_SAMPLE"], sample: true, note: "IN_NOTE" },
    { id: "two", rows: ["IN_TEST", "a"], title: "two rows" },
    { id: "three", rows: ["IN_SECRET"] },
  ],
};`;
const jsonLines = (...cases) => cases.map((each) => `${JSON.stringify(each)}\n`).join("");
const marksIn = (page) => [...new Set(page.match(/\bIN_[A-Z]+\b/g))].sort();

test("the cart's page is small, and has three examples and seven named tests", () => {
  const { run, read, path } = workspace();
  expect(run(["publish", "--out", "site"]).stderr).toContain("3 samples and 7 named tests, all 301 cases");
  const page = read("site/index.html");
  expect(gzipSync(page).length).toBeLessThan(2_500_000);
  expect(page.slice(0, page.indexOf("<script"))).toMatch(
    /bitwick.*function oreRun\(rows: string\[\]\): number/s,
  );
  expect(readdirSync(path("site/samples"))).toHaveLength(6);
  expect([read("site/samples/001-straight-run.in"), read("site/samples/001-straight-run.ans")]).toEqual([
    "S.*.*\n",
    "2\n",
  ]);
});

test("a user's puzzle gives nothing away unless it is revealed, and its raw HTML stays text", () => {
  const { run, read } = workspace({ "p.ts": PUZZLE });
  expect(run(["publish", "-o", "site", "-p", "p.ts"]).stderr).toContain("only 1 sample and 1 named test");
  const page = read("site/index.html");
  expect(marksIn(page)).toEqual(["IN_NOTE", "IN_SAMPLE", "IN_TEST"]);
  expect(page).toContain("not the final verdict");
  expect(page).toContain("<strong>all</strong>. &lt;img src=x");
  expect(page).not.toMatch(/href="javascript|Lengths <i>/);
  run(["publish", "-o", "site", "-p", "p.ts", "--reveal"]);
  expect(marksIn(read("site/index.html"))).toEqual(
    expect.arrayContaining(["IN_MISTAKE", "IN_SECRET", "IN_SOLVE"]),
  );
});

test("a user's suite for a built-in puzzle is kept back too, and a sample that is withdrawn is removed", () => {
  const cases = [
    { id: "shown", rows: ["S.**"], sample: true },
    { id: "late", rows: ["S*.*.*."], sample: true },
  ];
  const { run, read, write, path } = workspace({ "suite.jsonl": jsonLines(...cases) });
  run(["publish", "-o", "site", "--suite", "suite.jsonl"]);
  write("suite.jsonl", jsonLines(cases[0], { ...cases[1], sample: false }));
  run(["publish", "-o", "site", "--suite", "suite.jsonl"]);
  expect(readdirSync(path("site/samples"))).toEqual(["001-shown.ans", "001-shown.in"]);
  expect(read("site/index.html")).not.toMatch(/S\*\.\*\.\*\.|shared-tally|replayer=/);
});

test("publishing again keeps a starter that was edited", () => {
  const { run, read, write } = workspace();
  run(["publish", "-o", "site"]);
  write("site/starters/solution.py", "# mine");
  expect(run(["publish", "-o", "site", "-p", "dish"]).stderr).toContain("kept your own starters/solution.py");
  expect([read("site/starters/solution.py"), read("site/starters/solution.js")]).toEqual([
    "# mine",
    expect.stringContaining("part1"),
  ]);
});

test.each([
  ["a problem package", ["-p", STRETCH], {}, "is a problem package"],
  ["a page that is not ours", [], { "site/index.html": "<h1>Mine</h1>" }, "not written by orecart publish"],
  [
    "a suite that the host would serve",
    ["--suite", "site/all.jsonl"],
    { "site/all.jsonl": '["S"]\n' },
    "a host would serve it",
  ],
  [
    "a puzzle that needs Node",
    ["-p", "p.ts", "--reveal"],
    { "p.ts": `import fs from "node:fs"; fs.existsSync(".");${PUZZLE}` },
    "imports node:fs",
  ],
])("%s is refused", (_, flags, files, message) => {
  const { run, path } = workspace(files);
  expect(run(["publish", "-o", "site", ...flags])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(path("site/starters"))).toBe(false);
});

describe("a user's suite", () => {
  const cases = [
    { id: "secret", rows: ["S***."], expected: 3 },
    { id: "shown", rows: ["S*"], expected: 1, sample: true, title: "one ore", note: "It *leaves*." },
  ];

  test("is written in either format, and each case keeps its id", () => {
    const { run, path, read } = workspace({ "ours.jsonl": jsonLines(...cases) });
    expect(run(["suite", "--suite", "ours.jsonl"]).stdout).toBe(jsonLines(...cases));
    const { stderr } = run(["suite", "--suite", "ours.jsonl", "-o", "pairs"]);
    expect(readdirSync(path("pairs"))).toEqual([
      "001-secret.ans",
      "001-secret.in",
      "002-shown.ans",
      "002-shown.in",
    ]);
    expect(run(["suite", "--suite", "pairs"]).stderr).toContain(/suite s\w+/.exec(stderr)[0]);
    expect(run(["suite", "--suite", "ours.jsonl", "-o", "ours.jsonl"]).status).toBe(2);
    expect(read("ours.jsonl")).toBe(jsonLines(...cases));
  });

  test("gives --cases the details of a sample, through which no secret case can leak", () => {
    const { run } = workspace({
      "ours.jsonl": jsonLines(...cases),
      "a.js":
        "const seen = []; function oreRun(rows) { seen.push(rows[0]); console.log(seen.join()); return 3; }",
    });
    const row = JSON.parse(
      run(["judge", "a.js", "--suite", "ours.jsonl", "--cases", "--format", "jsonl"]).stdout,
    );
    const usual = { group: "cases", ms: expect.any(Number) };
    expect(row.cases).toEqual([
      { id: "secret", verdict: "accepted", ...usual },
      { id: "shown", verdict: "wrong-answer", ...usual, expected: 1, got: 3, output: "S*\n" },
    ]);
  });
});
