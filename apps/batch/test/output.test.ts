import { describe, expect, test } from "vitest";
import { workspace } from "./cli.ts";

const NAMES = [
  "=1+1",
  "'=1",
  "+1",
  "-1",
  "@x",
  "a;=1",
  'Quill, Ada "AQ"',
  "Zoë",
  "<script>",
  "\x1b[31mred",
  "\\x1b",
  "a\nb",
];
const odd = () => workspace(Object.fromEntries(NAMES.map((name) => [name, "#S#"])));

test("no name becomes a formula or a terminal command, and -1 stays a number", () => {
  const { rows, stdout, stderr } = odd().run(["score", "--", ...NAMES]);
  expect(rows.map((row) => row.file)).toEqual([
    "'=1+1",
    "''=1",
    "'+1",
    "'-1",
    "'@x",
    "a;=1",
    'Quill, Ada "AQ"',
    "Zoë",
    "<script>",
    "\\x1b[31mred",
    "\\x5cx1b",
    "a\nb",
  ]);
  expect(stdout).toContain('\n"a;=1",ok,-1,');
  expect(stdout + stderr + odd().run(["score", "\x1b[31mred"]).stderr).not.toContain("\x1b");
});

test("--excel adds a byte order mark and CRLF", () => {
  expect(odd().run(["score", "Zoë", "--excel"]).stdout).toMatch(/^\ufefffile,.*message\r\nZoë,ok,.*,\r\n$/);
});

test("--format jsonl has exact names, numbers and nulls", () => {
  const { stdout } = odd().run(["score", "=1+1", "--format", "jsonl"]);
  expect(JSON.parse(stdout)).toEqual({
    file: "=1+1",
    status: "ok",
    score: -1,
    ore: 0,
    steps: null,
    loop_start: 0,
    loop_length: 2,
    message: null,
  });
});

describe("--expect", () => {
  const files = { a: "S*", b: "#S#" };
  const outcome = ({ rows }) => rows.map((row) => `${row.file} ${row.expected} ${row.match}`);

  test.each([
    "file,score\na,1\nb,-1\n",
    "file,score\na,1E+00\nb,-1.0\n",
    "Score;Note;FILE\r\n1;;a\r\n;;\r\n-1,0;x;b\r\n",
    Buffer.from("\ufeffClaims\nfile\tscore\na\t 1\nb\t'-1", "utf16le"),
  ])("reads the claims %#", (claims) => {
    const result = workspace({ ...files, claims }).run(["score", "a", "b", "--expect", "claims"]);
    expect([result.status, outcome(result)]).toEqual([0, ["a 1 yes", "b -1 yes"]]);
  });

  test("reports differences and both kinds of missing file, and pairs repeats in order", () => {
    const result = workspace({ ...files, claims: "file,score\na,1\ngone,3\na,2" }).run([
      "score",
      "a",
      "a",
      "b",
      "--expect",
      "claims",
    ]);
    expect(outcome(result)).toEqual(["a 1 yes", "a 2 no", "b  unlisted", "gone 3 missing"]);
    expect(result).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/1 differ: a\n.*: b\n.*: gone\n/),
    });
  });

  test("takes an earlier run, escaped names and all", () => {
    const { run } = odd();
    run(["score", "--out", "earlier.csv", "--excel", "--", ...NAMES]);
    const { status, rows } = run(["score", "--expect", "earlier.csv", "--", ...NAMES]);
    expect([status, rows.map((row) => row.match)]).toEqual([0, NAMES.map(() => "yes")]);
  });

  test.each([
    ["name,points\na,1", /no header with the columns file and score/],
    ["file,score\na,1\nQuill, Ada,2", /line 3: /],
    ["file,score,Score\na,1,2", /score twice/],
  ])("refuses %j", (claims, message) => {
    const result = workspace({ ...files, claims }).run(["score", "a", "--expect", "claims"]);
    expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });
});

test("the time in a summary leaves out the build that npm start runs first", () => {
  const { run } = workspace({
    "a.txt": "S*",
    "aged.cjs": "const now = performance.now.bind(performance); performance.now = () => now() + 9e8;",
  });
  const { stderr } = run(["score", "a.txt"], { env: { NODE_OPTIONS: "--require ./aged.cjs" } });
  expect(stderr).toMatch(/took +[\d.]+ m?s\n/);
});
