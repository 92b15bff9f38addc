import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { workspace } from "./cli.ts";

const LANTERNS = readFileSync(new URL("../../../examples/lanterns.ts", import.meta.url), "utf8");
const CAVE = "L.#.\n....\n";
const plain = (solve, more = "") =>
  `export default { name: "mine", answers: ["size"], solve: ${solve}, ${more} };`;

test("a puzzle in one file scores untidy files and archives on the pool, with claims and a report", () => {
  const space = workspace({
    "lanterns.ts": LANTERNS,
    "in/a.txt": CAVE,
    "in/b.csv": Buffer.from("\ufeffCave number two\r\nl,.,#,.\r\n.,.,.,.\r\n\r\n", "utf16le"),
    "in/c.txt": "L.\n.x\n",
    "claims.csv": "file,dark\nin/a.txt,4\nin/b.csv,5\n",
  });
  const own = ["--puzzle", "./lanterns.ts"];
  expect(space.run(["generate", ...own, "-n", "30", "-o", "in/more.zip"]).status).toBe(0);
  const { rows, stdout, status } = space.run([
    "score",
    "in",
    ...own,
    "--expect",
    "claims.csv",
    "--report",
    "r.html",
  ]);
  expect(stdout.split("\n")[0]).toBe("file,status,dark,message,expected,match");
  expect(rows.slice(0, 3)).toMatchObject([
    { status: "ok", dark: "4", match: "yes" },
    { status: "ok", dark: "4", match: "no", message: "skipped line 1 as a title: Cave number two" },
    { status: "invalid", message: "line 2, column 2: found 'x'; expected one of . # L" },
  ]);
  expect(rows.slice(3).map((row) => row.status)).toEqual(Array(30).fill("ok"));
  expect(rows[3].file).toBe("in/more.zip/cave-01.txt");
  expect(status).toBe(1);
  expect(space.read("r.html")).toContain("Scored as the lanterns puzzle");
});

test("its options are flags, and it has a plain drawing", () => {
  const space = workspace({ "lanterns.ts": LANTERNS, "a.txt": "L...\n" });
  const shown = space.run([
    "show",
    "a.txt",
    "-p",
    "lanterns.ts",
    "--reach",
    "1",
    "--svg",
    "a.svg",
    "--html",
    "a.html",
  ]);
  expect(shown.stdout).toBe("L...\n\ndark: 2\n");
  for (const file of ["a.svg", "a.html"]) expect(space.read(file)).toContain("dark: 2");
  expect(space.run(["score", "a.txt", "-p", "lanterns.ts", "--reach", "0"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Expected a whole number of at least 1"),
  });
});

test("three fields are enough, and a solve that fails costs one row", () => {
  const solve = `(rows) => {
    console.log("debugging");
    if (rows[0] === "throw") null.size;
    return { nothing: undefined, other: { length: 1 }, huge: { size: 10n ** 20n } }[rows[0]] ?? { size: rows.join("|") };
  }`;
  const space = workspace({
    "mine.cjs": plain(solve).replace("export default", "module.exports ="),
    "in/1": "\r\n  a b \r\n\r\nc\r\n\r\n",
    "in/2": "throw",
    "in/3": "other",
    "in/4": "huge",
    "in/5.jsonl": '["=1"]\n',
  });
  const { rows, status } = space.run(["score", "in", "--puzzle", "mine.cjs"]);
  expect(rows.map((row) => [row.status, row.size || row.message])).toEqual([
    ["ok", "  a b||c"],
    ["undecided", expect.stringMatching(/^the puzzle's solve threw TypeError: Cannot read/)],
    ["undecided", "the puzzle's solve gave undefined for size; expected a JSON value or a bigint"],
    ["ok", "100000000000000000000"],
    ["ok", "'=1"],
  ]);
  expect(status).toBe(1);
});

test("a puzzle with squares in lower case is tidied to them", () => {
  const space = workspace({
    "mine.js": plain("(rows) => ({ size: rows.join() })", 'squares: "xoq"'),
    a: "X o\nq x\n",
  });
  expect(space.run(["score", "a", "-p", "mine.js"]).rows[0].size).toBe("xo,qx");
});

describe("a file that is no puzzle is refused in one line", () => {
  test.each([
    ["export const a = 1;", "the default export is missing; expected an object"],
    ["\nexport default { name: ; }", 'mine.ts:2: Unexpected ";"'],
    ['import "./gone.ts";', 'mine.ts:1: Could not resolve "./gone.ts"'],
    [plain("() => ({})", "options: { out: { description: 'x' } }"), "options.out would be --out"],
  ])("%j", (source, message) => {
    const { status, stderr } = workspace({ "mine.ts": source, a: "" }).run(["score", "a", "-p", "mine.ts"]);
    expect(stderr).toMatch(/^error: cannot use the puzzle [^\n]*\n$/);
    expect(stderr).toContain(message);
    expect(status).toBe(2);
  });
});

test("resume and merge notice a change in the puzzle's file, or in one that it imports", () => {
  const space = workspace({
    "mine.ts": `import { size } from "./size.js"; ${plain("(rows) => ({ size: size(rows) })")}`,
    "size.ts": 'export const size = (rows: string[]) => (rows[0] === "stop" ? process.exit(9) : 1);',
    "in/a": "a",
    "in/b": "b",
    stop: "stop",
  });
  const score = (...args) => space.run(["score", "-p", "mine.ts", ...args]);
  expect(score("stop", "-o", "out.csv").status).toBe(9);
  score("in", "--shard", "1/2", "-o", "1.csv");
  score("in", "--shard", "2/2", "-o", "2.csv");
  expect(space.run(["merge", "1.csv", "2.csv"]).stdout).toBe(
    "file,status,size,message\nin/a,ok,1,\nin/b,ok,1,\n",
  );

  space.write("size.ts", "export const size = () => 2;");
  score("in", "--shard", "2/2", "-o", "2.csv");
  expect(space.run(["merge", "1.csv", "2.csv"]).stderr).toMatch(/another run.*--puzzle/);
  expect(score("stop", "-o", "out.csv", "--resume").stderr).toMatch(/cannot resume.*--puzzle/);
});
