// Files that hold several inputs, the columns of --with, and claims.
import { gzipSync } from "node:zlib";
import { generateFloor, oreRun } from "@orecart/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { score } from "../dist/index.js";
import { parseCsv, workspace } from "./cli.ts";
import { zip } from "./inputs.ts";

async function scored(name, content, options = { split: true }) {
  const rows = [];
  for await (const row of score([{ name, bytes: Buffer.from(content) }], options)) rows.push(row);
  return rows;
}
const outcomes = async (...given) =>
  (await scored(...given)).map(
    ({ file, status, score, message }) => `${file} ${status === "ok" ? score : message}`,
  );

const FORM = 'id,floor\nada,"S.*\n..."\nbo,"S**\n..."\n';

describe("--split", () => {
  test.each([
    ["blank lines", "f", "S.*\n...\n\nS**\n...\n"],
    ["titles", "f", "Case 1\nS.*\n...\nCase 2\nS**\n...\nThanks!"],
    ["rules", "f", "Floor\n=====\nS.*\n...\n-----\nS**\n...\n"],
    ["fences", "f", "Hi,\n```\nS.*\n...\n```\nand\n```\nS**\n...\n```\n"],
    ["floors of one row", "f", "S.*\n\nS**\n"],
    ["a blank line after every row", "f", "S.*\n\n...\n\n\n\nS**\n\n...\n\n"],
    ["a spreadsheet's empty rows", "f.csv", "Floor,,\nS,.,*\n.,.,.\n,,\nS,*,*\n.,.,.\n"],
    ["arrays in an array", "f", '[["S.*"],\n ["S**"]]'],
    ["objects in an array", "f", JSON.stringify([{ rows: ["S.*"] }, { rows: ["S**"] }], null, 2)],
    ["texts in an array", "f", JSON.stringify(["S.*\n...", "S**"])],
    ["JSON Lines under another name", "f", '["S.*"]\n["S**"]\n'],
    ["a column below a title", "f.csv", 'sep=;\nWeek 1\nTime;Input\n9:00;"S.*\r\n..."\r\n;\r\n9:05;S**'],
    ["a column in UTF-16", "f", Buffer.from('\ufeffwho\tRows\nBø\t"S.*\n..."\ncy\tS**', "utf16le")],
  ])("reads %s, and is named without the flag", async (_, name, content) => {
    expect(await outcomes(name, content)).toEqual([`${name}#1 1`, `${name}#2 2`]);
    expect(await scored(name, content, {})).toMatchObject([
      { status: "invalid", message: expect.stringContaining("--split") },
    ]);
  });

  test.each([
    "S.*\n...",
    "Floor\n\nS.*\n\n...\n\nScore: 1",
    '["S.*", "..."]',
    '{\n"rows": ["S.*"]\n}',
    "",
    "S.x",
    "\x01\x02",
  ])("gives %j, which is one input, the row that it gets without the flag", async (content) => {
    expect(await scored("f", content)).toEqual(await scored("f", content, {}));
  });

  test.each([
    ["f", "S.*\n...\n\n.ooo\\\nS.../\n\nS**\n...", /^f#2 line 4, column 2: found 'o'/],
    ["f", "S.*\n...\n\nS...\\\n.abc/\n.....\n\nS**\n...", /^f#2 line 5, column 2: found 'a'/],
    ["f", "S.*\n...\n\nxoxo\noxox\n\nS**\n...", /^f#2 line 4, column 1: found 'x'/],
    ["f", '[["S.*"],\n["S\\*"],\n["S**"]]', /^f#2 line 2: found broken JSON/],
    ["f.csv", "who,floor\na,S.*\nb\nc,S**", /^f.csv#2 line 3: found 1 cell,/],
    ["f", "S.*\n\nSoo\n\nS**", /^f#2 line 3, column 2: found 'o'/],
  ])("a bad input in %s costs only its own row: %j", async (name, content, bad) => {
    expect(await outcomes(name, content)).toEqual([`${name}#1 1`, expect.stringMatching(bad), `${name}#3 2`]);
  });

  test.each([
    ["f", "O.#\n\n.O.\n", "dish", /either one \w+ or 2/],
    ["f", '"ID";"Your floor"\n"a";"S.*"', "cart", /rename 'Your floor'/],
    ["f.csv", "id,rows,floor\na,1,S*", "cart", /columns rows and floor/],
    ["f.csv", 'id,grid\nada,"S*\n.."', "cart", /no column called rows or input or floor/],
  ])("names the cause if %s has two readings or none: %j", async (name, content, puzzle, message) => {
    expect(await scored(name, content, { split: true, puzzle })).toMatchObject([
      { file: name, status: "invalid", message: expect.stringMatching(message) },
    ]);
  });

  test("a cell whose quotes are missing is not scored by its first row, and a bad first record spoils no other", async () => {
    expect(await outcomes("f", "id,floor\na,S*,x\nb,S.*\n.*.\nc,S**")).toEqual([
      expect.stringContaining("found 3 cells"),
      expect.stringMatching(/^f#b line 3: line 4 may be more of this input/),
      expect.stringContaining("found 1 cell"),
      "f#c 2",
    ]);
  });

  test("any floors, however they are joined and chunked, get the scores that they get alone", async () => {
    const joins = fc.constantFrom(
      (floors) => floors.map((rows) => rows.join("\r\n")).join("\r\n\r\n"),
      (floors) => floors.map((rows, at) => `Case ${at}\n${rows.join("\n")}\n`).join(""),
      (floors) => JSON.stringify(floors.map((rows) => ({ note: '"],[', rows }))),
      (floors) => `floor\n${floors.map((rows) => `"${rows.join("\n")}"\n`).join("")}`,
    );
    const property = fc.asyncProperty(
      fc.nat(),
      fc.integer({ min: 2, max: 900 }),
      joins,
      async (seed, length, join) => {
        const floors = Array.from({ length }, (_, at) =>
          generateFloor({ seed: seed + at, height: 2 + (at % 11) }),
        );
        const rows = await scored("f.gz", gzipSync(join(floors)));
        expect(rows.map((row) => row.score)).toEqual(floors.map(oreRun));
      },
    );
    await fc.assert(property, { seed: 30, numRuns: 16 });
  });

  test("a file larger than --max-file-size streams, and one cut short loses only its last input", async () => {
    const text = "S.*\n...\n\n".repeat(20_000);
    expect(await scored("f", text, { split: true, maxFileSize: 100 })).toHaveLength(20_000);
    const cut = await scored("f.gz", gzipSync(text, { level: 0 }).subarray(0, 100_000));
    expect(new Set(cut.slice(0, -1).map((row) => row.steps))).toEqual(new Set([2]));
    expect(cut.at(-1).message).toContain("the rows before this one could not be checked");
  });

  test("works with shards, claims, show and leaderboards", () => {
    const { run, read } = workspace({
      "form.csv": FORM,
      "claims.csv": "file,score\nada,1\nbo,2",
      "in.zip": zip({ "cy #1.txt": "S*\n..\n\nS.\n..", "dee.txt": "S**" }),
    });
    const command = ["score", "form.csv", "--split", "--with", "digest", "--expect", "claims.csv"];
    const whole = run(command);
    expect([whole.status, whole.stdout]).toEqual([
      0,
      expect.stringMatching(/^file,.*,expected,match,digest\n/),
    ]);
    for (const part of [1, 2]) run([...command, "--shard", `${part}/2`, "--out", `part${part}`]);
    expect(run(["merge", "part1", "part2"]).stdout).toBe(whole.stdout);
    expect(run(["show", "form.csv#bo"]).stdout).toContain("the score is 2");
    expect(run(["show", "in.zip/cy #1.txt#2"]).stdout).toContain("the score is 0");
    const board = (input) => {
      run(["score", input, "--split", "--leaderboard", "b.csv", "--rank", "score"]);
      return parseCsv(read("b.csv")).map(({ learner, entries }) => `${learner} ${entries}`);
    };
    expect([board("form.csv"), board("in.zip")]).toEqual([
      ["bo 1", "ada 1"],
      ["dee 1", "cy #1 2"],
    ]);
  });
});

test("--with gives each refusal a cause, and each copy the same digest", async () => {
  const files = {
    a: "S*\n..",
    b: "My floor\r\ns *\r\n. .",
    c: "S*\n.x",
    d: " S*\n .x",
    e: '["S*\\n.."]',
    f: "",
    g: "x".repeat(99),
  };
  const rows = await scored("in.zip", zip(files), { with: "cause,digest", maxFileSize: 50 });
  const unknown = "unknown-character";
  expect(rows.map((row) => row.cause)).toEqual([
    null,
    null,
    unknown,
    unknown,
    "ambiguous",
    "empty",
    "too-large",
  ]);
  const digests = rows.map((row) => row.digest);
  expect(digests.map((digest) => digest && digests.indexOf(digest))).toEqual([0, 0, 2, 2, 4, 5, null]);
});

describe("claims", () => {
  const matches = ({ rows }) => rows.map(({ match }) => match);

  test("may name a file from inside what was given, unless that fits two", () => {
    const { run } = workspace({
      "in/a": "S*",
      "in/in/a": "S**",
      "in.zip": zip({ a: "S*", "in/a": "S**" }),
      "c.csv": "file,score\nin/a,2\na,1",
    });
    for (const input of ["in", "./in/", "in.zip"])
      expect(matches(run(["score", input, "--expect", "c.csv"]))).toEqual(["yes", "yes"]);
    expect(run(["score", "in", "in.zip", "--expect", "c.csv"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("the claim for a fits a file in in and one in in.zip"),
    });
  });

  test("may be an earlier run, which an --out called .jsonl writes as JSON Lines", () => {
    const { run, read, write } = workspace({ "=a": "S*", "'=b": "S#\\", "c\\x1b": "x" });
    const inputs = ["score", "=a", "'=b", "c\\x1b"];
    run([...inputs, "--out", "run.jsonl"]);
    expect(JSON.parse(read("run.jsonl").split("\n")[0])).toMatchObject({ file: "=a", score: 1 });
    write("=a", "S**");
    expect(matches(run([...inputs, "--expect", "run.jsonl"]))).toEqual(["no", "yes", "yes"]);
    run([...inputs, "--out", "run.jsonl", "--format", "csv"]);
    expect(read("run.jsonl")).toMatch(/^file,status,/);
  });
});
