import { existsSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { generateFloor } from "@orecart/core";
import { describe, expect, test } from "vitest";
import { zipParts } from "../src/generate/zip-parts.ts";
import { workspace } from "./cli.ts";

const FLOOR = "/\\..\nST*.\n\\/..\n";
const NINE_STEPS = "The cart leaves after 9 steps with 1 ore, so the score is 1.\n";
const withEnv = (env) => ({ env: { PATH: process.env.PATH, ...env } });

const zip = (...entries) =>
  Buffer.concat([...zipParts(entries.map(([name, content]) => ({ name, bytes: Buffer.from(content) })))]);

test("draws a floor from a file or a pipe, in colour only when asked", () => {
  const { run } = workspace({ "a.txt": `My floor\r\n${FLOOR.replaceAll("\n", "\r\n")}` });
  const plain = run(["show", "a.txt"], withEnv({}));
  expect(plain.status).toBe(0);
  expect(plain.stdout).toContain("S───T───@───.──→");
  expect(plain.stdout).toContain(NINE_STEPS);
  expect(plain.stderr).toContain("My floor");
  expect(run(["show", "-"], { ...withEnv({}), input: FLOOR }).stdout).toBe(plain.stdout);
  expect(run(["show", "a.txt"], withEnv({ FORCE_COLOR: "1" })).stdout).toContain("\x1b[");
  expect(run(["show", "a.txt"], withEnv({ FORCE_COLOR: "1", NO_COLOR: "1" })).stdout).toBe(plain.stdout);
});

test("finds every name of the file column again", () => {
  const lines = '["S*"]\n{"id": "a/b#c", "rows": ["S**"]}\n{"id": 7, "rows": ["S***"]}\n';
  const inner = zip(["a.txt", "S****"], ["a.txt.bak", "S*****"], ["more.jsonl", lines]);
  const { run } = workspace({
    "in/class.zip": zip(["ada.zip", inner], ["no-ending", inner], ["b.txt.gz", gzipSync("S.")]),
    "in/x#1.jsonl": lines,
    "=sum.txt": "S******",
  });
  const { rows } = run(["score", "in", "=sum.txt"]);
  expect(rows).toHaveLength(15);
  for (const { file, score } of rows)
    expect(run(["show", file]).stdout, file).toContain(`score is ${score}.`);
});

test("says when a name is repeated, missing or holds several inputs", () => {
  const { run } = workspace({ "a.zip": zip(["a.txt", FLOOR], ["a.txt", "S"]), "one.jsonl": '["S*"]' });
  const repeated = run(["show", "a.zip/a.txt"]);
  expect(repeated.stdout).toContain(NINE_STEPS);
  expect(repeated.stderr).toContain("2 inputs are called a.zip/a.txt");
  expect(run(["show", "one.jsonl"]).stdout).toContain("score is 1.");
  for (const [name, message] of [
    ["a.zip", "holds more than one input; name one, such as a.zip/a.txt"],
    ["a.zip/b.txt", "found no input called a.zip/b.txt"],
    ["nowhere\x1b[2J", "cannot read nowhere\\x1b[2J: no such file"],
  ]) {
    expect(run(["show", name])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  }
});

test("gives an invalid floor its cause and no picture, and an undecided one both", () => {
  const { run, path } = workspace({ "bad.txt": "S.\n.x\n", "a.txt": FLOOR });
  const bad = run(["show", "bad.txt", "--svg", "bad.svg"]);
  expect(bad).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("line 2, column 2") });
  expect(existsSync(path("bad.svg"))).toBe(false);
  expect(run(["show", "a.txt", "--max-steps", "3"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Undecided"),
    stderr: expect.stringContaining("--max-steps"),
  });
});

test("writes a picture and a page, but never over its input", () => {
  const { run, read } = workspace({ "a.txt": FLOOR });
  expect(run(["show", "a.txt", "--svg", "a.svg", "--html", "a.html"]).status).toBe(0);
  expect(read("a.svg")).toContain(`<desc>${NINE_STEPS.trim()}</desc>`);
  expect(read("a.html")).toMatch(/^<!doctype html>/);
  expect(run(["show", "a.txt", "--svg", "-"]).stdout).toBe(read("a.svg"));
  for (const flags of [
    ["--svg", "a.txt"],
    ["--html", "no/a.html"],
    ["--svg", "b", "--html", "./b"],
  ]) {
    expect(run(["show", "a.txt", ...flags])).toMatchObject({ status: 2, stdout: "" });
  }
  expect(read("a.txt")).toBe(FLOOR);
});

test("draws a large floor in blocks, and refuses its replay", () => {
  const rows = generateFloor({ seed: 1, kind: "large", height: 600, width: 600 });
  const { run, read, shell } = workspace({ "a.txt": rows.join("\n") });
  const { status, stderr } = run(["show", "a.txt", "--svg", "a.svg", "--html", "a.html"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("a replay holds at most 256 × 256")]);
  expect(read("a.svg")).toContain("block of 3 × 3 squares");
  expect(shell("orecart show a.txt | true").stderr).toBe("");
});

describe("--puzzle", () => {
  const draw = (puzzle, text, ...flags) =>
    workspace({ a: text }).run(["show", "a", "--puzzle", puzzle, ...flags], withEnv({})).stdout;

  test("draws the dish before and after", () => {
    expect(draw("dish", ".#.\nO.O\n..O\n", "--spins", "1000000000000000000")).toBe(`\
Before    Tilted north    After 1,000,000,000,000,000,000 spins
.#.       O#O             .#.
O.O       ..O             ...
..O       ...             OOO
load 5    load 8          load 3

The load is 8 after a tilt north and 3 after 1,000,000,000,000,000,000 spins. From spin 1 the dish repeats a loop of 2 spins.
`);
  });

  test("draws the dish that score's part2 is the load of, whatever the spins", () => {
    const { run } = workspace();
    run([
      "generate",
      "--puzzle",
      "dish",
      "--count",
      "1",
      "--height",
      "20",
      "--width",
      "37",
      "--out",
      "d.jsonl",
    ]);
    for (const spins of ["0", "3", "1000000001"]) {
      const flags = ["d.jsonl", "--puzzle", "dish", "--spins", spins];
      const [{ part2 }] = run(["score", ...flags]).rows;
      expect(run(["show", ...flags]).stdout).toContain(`and ${Number(part2).toLocaleString("en")} after`);
    }
  });

  test("says that a dish is undecided, and does not spin on to draw it", () => {
    const { run } = workspace({ a: ".#.\nO.O\n..O\n" });
    expect(run(["show", "a", "--puzzle", "dish", "--max-steps", "1"])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("did not repeat within the budget of 1 spin"),
    });
  });

  test("draws each route on its map", () => {
    expect(draw("route", "119\n919\n911\n")).toBe(`\
Runs of 1 to 3: cost 4    Runs of 4 to 10: no route
1→9                       119
9↓9                       919
9↓→                       911

With runs of 1 to 3 the cheapest route costs 4. With runs of 4 to 10 there is no route (-1).
`);
  });

  test("draws each game against the bag", () => {
    const text = draw(
      "cubes",
      "Game 7: 1 red, 2 blue; 1 green\nGame 9: 3 red\n",
      "--bag",
      "red=2,green=2,blue=2",
    );
    expect(text).toMatch(/Game 7 {2}1 ■{6}·{6} .* fits\nGame 9 {2}3 ■{12}! .* too many\n/);
    expect(text).toContain(
      "1 of 2 games fits a bag of 2 red, 2 green and 2 blue. The ids that fit add up to 7",
    );
  });
});
