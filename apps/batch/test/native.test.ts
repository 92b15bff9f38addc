import { expect, test } from "vitest";
import { cannotRunBare, lacks } from "../../../packages/sandbox/test/machine.ts";
import { workspace } from "./cli.ts";

const CART = `def ore_run(rows):\n    return rows[0].count("*")\n`;
const FLOORS = [["S*."], ["S**"], ["S***", "...*"]].map((rows) => JSON.stringify({ rows })).join("\n");

/** It tilts north and turns the dish, taking its height for its width. */
const SQUARE_DISH = `
fn tilt(dish: &mut Vec<Vec<u8>>) {
    for col in 0..dish.len() {
        let mut free = 0;
        for row in 0..dish.len() {
            match dish[row][col] {
                b'#' => free = row + 1,
                b'O' => { dish[row][col] = b'.'; dish[free][col] = b'O'; free += 1 }
                _ => {}
            }
        }
    }
}
fn load(dish: &[Vec<u8>]) -> usize {
    dish.iter().rev().zip(1..).map(|(row, n)| n * row.iter().filter(|&&c| c == b'O').count()).sum()
}
fn parse(text: &str) -> Vec<Vec<u8>> { text.lines().map(Vec::from).collect() }
pub fn part_1(text: &str) -> usize { let mut dish = parse(text); tilt(&mut dish); load(&dish) }
pub fn part_2(text: &str) -> usize {
    let (mut dish, mut seen) = (parse(text), vec![]);
    let n = dish.len();
    while !seen.contains(&dish) {
        seen.push(dish.clone());
        for _ in 0..4 {
            tilt(&mut dish);
            dish = (0..n).map(|row| (0..n).map(|col| dish[n - 1 - col][row]).collect()).collect();
        }
    }
    let start = seen.iter().position(|old| *old == dish).unwrap();
    load(&seen[start + (1_000_000_000 - start) % (seen.len() - start)])
}`;

test("in QuickJS, a learner with only Python is the judge's error", () => {
  const { run } = workspace({ "ore_run.py": CART });
  const { status, rows } = run(["judge", "ore_run.py", "--runtime", "wasm"]);
  expect([status, rows[0].verdict]).toEqual([1, "judge-error"]);
  expect(rows[0].message).toContain("--runtime native");
  expect(run(["judge", "ore_run.py", "--runtime", "wasm", "--no-sandbox"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("does not go with --runtime wasm"),
  });
});

test.skipIf(cannotRunBare)("without bubblewrap, only --no-sandbox goes on, and it is told", () => {
  const { run, path } = workspace({ "ore_run.py": CART });
  const options = { env: { PATH: path("nothing") } };
  for (const command of ["judge", "check"]) {
    const args = [command, "ore_run.py", "--runtime", "native"];
    expect(run(args, options)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("install bubblewrap"),
    });
    const { status, stdout, stderr } = run([...args, "--no-sandbox"], options);
    expect(status).not.toBe(0);
    expect(stdout + stderr).toContain("no python3 on PATH");
    expect(stdout + stderr).toContain("no sandbox");
  }
});

test.skipIf(lacks(["python3"]))("Python is graded by its function", () => {
  const { run } = workspace({
    "floors.jsonl": FLOORS,
    "class/ann/ore_run.py": CART,
    "class/bob/cart.py": CART.replace("ore_run", "oreRun").replace("rows[0]", "rows[-1]"),
    "class/cy/ore_run.py": "\ndef ore_run(rows:\n",
  });
  const args = ["judge", "class", "--suite", "floors.jsonl", "--runtime", "native", "-w", "1"];
  const { rows, stderr } = run(args);
  expect(rows.map(({ verdict }) => verdict)).toEqual(["accepted", "wrong-answer", "compile-error"]);
  expect(rows[2].message).toMatch(/^ore_run.py:2: SyntaxError/);
  expect(stderr).toContain("native, under bubblewrap");
});

test.skipIf(lacks(["python3"]))(
  "a Python script's way of talking is learned, and check takes the flag",
  () => {
    const { run } = workspace({
      "games.txt": "Game 7: 2 red, 3 green; 4 blue",
      "day2.py": String.raw`import re
from math import prod
games = open("data/day02.txt").read().splitlines()
most = [[max(map(int, re.findall(r"(\d+) " + c, game)), default=0) for c in "rgb"] for game in games]
print("Part 1:", sum(int(game[5:].split(":")[0]) for game, (r, g, b) in zip(games, most) if r < 13 and g < 14 and b < 15))
print("Part 2:", sum(map(prod, most)), "for", len(games), "games")`,
    });
    const checked = run([
      "check",
      "day2.py",
      "--puzzle",
      "cubes",
      "--suite",
      "games.txt",
      "--runtime",
      "native",
    ]);
    expect(checked).toMatchObject({ status: 0, stdout: expect.stringMatching(/accepted/i) });
  },
);

test.skipIf(lacks(["rustc", "gcc"]))(
  "Rust that assumes a square dish gets a tiny oblong one, and is told so",
  () => {
    const { run } = workspace({ "dish.rs": SQUARE_DISH });
    const [grade] = run(["judge", "dish.rs", "--puzzle", "dish", "--runtime", "native", "-w", "1"]).rows;
    const dish = JSON.parse(grade.counterexample);
    expect(grade.mistake).toContain("square");
    expect(dish.length).not.toBe(dish[0].length);
    expect(dish.join("").length).toBeLessThanOrEqual(6);

    const [small] = run(["judge", "dish.rs", "--puzzle", "dish"]).rows;
    expect(grade.suite).not.toBe(small.suite);
    expect(grade.total - small.total).toBe(2);
  },
);
