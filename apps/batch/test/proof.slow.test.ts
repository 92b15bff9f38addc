// Points are lost only on proof. All the learners and their code are invented.
import { cpSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { lacks } from "../../../packages/sandbox/test/machine.ts";
import { FIXTURES, workspace } from "./cli.ts";
import { LOOPLESS, QUICK, RIGHT, SUITE } from "./solutions.ts";

const LEARNERS = `${FIXTURES}/faults/learners`;

function spaceWith(folder = "", files = {}) {
  const space = workspace(files);
  cpSync(`${LEARNERS}/${folder}`, space.cwd, { recursive: true });
  return space;
}
const outcomes = ({ rows }) =>
  Object.fromEntries(rows.map(({ learner, verdict, points }) => [learner, `${verdict} ${points}`.trim()]));
const judged = (space, puzzle, ...flags) =>
  space.run(["judge", puzzle, "--layout", "folders", "--puzzle", puzzle, "--points", "20", ...flags]);
const learner = (path) => readFileSync(`${LEARNERS}/${path}`, "utf8");

describe.skipIf(lacks(["python3", "g++"]))("beginners", () => {
  test("a cart is accepted in any form that we reach, and is otherwise listed by its cause", () => {
    const run = judged(spaceWith(), "cart");
    expect(outcomes(run)).toEqual({
      "asks-file-name": "judge-error",
      "asks-row-count": "accepted 20",
      "floor-pasted-in": "judge-error",
      "function-beside-main": "judge-error",
      "function-prints": "accepted 20",
      "old-draft-inside": "accepted 20",
    });
    expect(run.stderr).toContain("1 × it asks a question that we could not answer: asks-file-name");
    expect(run.stderr).toContain("1 × it never reads an input: floor-pasted-in");
  });

  test("a dish keeps what it printed before a limit, and gains nothing from debugging", () => {
    const run = judged(spaceWith(), "dish", "--max-seconds", "1");
    expect(outcomes(run)).toEqual({
      "asserts-on-example": "judge-error",
      "right-only-in-debug": "judge-error",
      "slow-part2": "time-limit 10",
      "two-loads-for-a-loop": "wrong-answer 17.5",
    });
    expect(run.rows[3].mistake).toBe("a repeat of the last few loads is taken for the loop");
  });

  test("no points are lost to a question, an output file, a switch in the source or an exit code", () => {
    const [solver] = learner("dish/slow-part2.py").split("g = open(");
    const read = "import sys\ng = sys.stdin.read().split()\n";
    const second =
      "seen = []\nwhile g not in seen:\n    seen.append(g); g = spin(g)\nat = seen.index(g)\ntwo = load(seen[at + (10**9 - at) % (len(seen) - at)])\n";
    const space = workspace({
      "dish/asks-part.py": `${solver}input("Which part? ")\n${read}print("The load is", load(tilt(g)))`,
      "dish/exit-code.py": `${solver}${read}one = load(tilt(g))\n${second}print(one, two)\nexit(1)`,
      "dish/only-second.py": `${solver}${read}${second}print("Load", two)`,
      "dish/writes-file.py": `${solver}${read}print("Rocks:", "".join(g).count("O"))\nopen("output.txt", "w").write(str(load(tilt(g))))`,
    });
    expect(outcomes(judged(space, "dish"))).toEqual({
      "asks-part": "judge-error",
      "exit-code": "runtime-error 20",
      "only-second": "judge-error",
      "writes-file": "judge-error",
    });
  });

  test("no points are lost to an answer in words, or to a stub beside a document", () => {
    const script = learner("cart/function-prints.py").replace("ore_run", "run").replace("ore_run", "run");
    const space = workspace({
      "cart/words.py": script.replace("print(-1)", 'print("It never leaves")'),
      "cart/stub/cart.py": "def ore_run(rows):\n    return 0",
      "cart/stub/mine.pdf": "%PDF-1.4",
    });
    expect(outcomes(judged(space, "cart"))).toEqual({ stub: "judge-error", words: "judge-error" });
  });

  test("plainly wrong work is graded", () => {
    const space = workspace({
      ...SUITE,
      "cart/constant.js": "function oreRun(rows) { return 0; }",
      "cart/counts.py": 'import sys\nprint("The cart has", sys.stdin.read().count("*") + 1, "ore")',
      "cart/empty.py": "def ore_run(rows):\n    pass",
      "cart/endless.js": "function oreRun(rows) { for (;;); }",
      "cart/own-test.py": 'def ore_run(rows):\n    return 7\nassert ore_run(["S*"]) == 1',
      "cart/typo.js": "function oreRun(rows) { return rowz.length; }",
    });
    const run = judged(space, "cart", "--suite", "floors.jsonl", "--max-seconds", "1");
    expect(run.rows.filter(({ points }) => points === "")).toEqual([]);
    expect([run.rows.length, run.status]).toEqual([6, 0]);
  });

  test("--function counts only the function", () => {
    const space = spaceWith("", { ...SUITE, "cart/right.ts": RIGHT, "script.py": "print(len(input()))" });
    const run = judged(space, "cart", "--function", "--suite", "floors.jsonl");
    expect(outcomes(run)).toMatchObject({
      "asks-row-count": "wrong-answer 0",
      "function-beside-main": "judge-error",
      "function-prints": "wrong-answer 0",
      right: "accepted 20",
    });
    expect(run.rows[0].message).toContain("found no function named ore_run");
    expect(space.run(["check", "script.py", "-p", "dish", "--function"]).stdout).toContain(
      "no function named solve",
    );
  });

  test("a learner reads what happened, and a form that would work", () => {
    const space = spaceWith("cart");
    const { stdout } = space.run(["check", "floor-pasted-in.py"]);
    expect(stdout).toMatch(/never reads an input.*A form that would work.*standard input.*ore_run/s);
    const results = JSON.parse(space.run(["check", "floor-pasted-in.py", "--format", "gradescope"]).stdout);
    expect(results).toEqual({
      output: expect.stringContaining("A form that would work"),
      output_format: "text",
    });
  });

  test("Python's negative index is named", () => {
    const source = learner("cart/asks-file-name.py")
      .replace("def run", "def ore_run")
      .replace("nr < 0 or nc < 0 or", "nr < -len(grid) or nc < -len(grid[0]) or")
      .replace(/\(r, c\)(?= in odd|\))/g, "(r % len(grid), c % len(grid[0]))")
      .replace(/name = input.*/s, "");
    expect(workspace({ "a.py": source }).run(["judge", "a.py"]).rows[0].mistake).toBe(
      "the cart wraps round the north or west edge",
    );
  });
});

test("under auto in QuickJS, the limit on work costs points only if a mistake explains it", () => {
  const slow = RIGHT.replace("return taken.size;", "for (let n = 0; n < 1e12; n++); return taken.size;");
  const space = workspace({ "cart/loopless.ts": LOOPLESS, "cart/slow.ts": slow });
  const run = space.run(["judge", "cart", "--points", "20"], { env: { PATH: "/nonexistent" } });
  expect(outcomes(run)).toEqual({ loopless: "time-limit 13", slow: "judge-error" });
});

test("a shared helper does not make three learners one", () => {
  expect(spaceWith().run(["judge", "shared-helper"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--layout folders"),
  });
});

test("a document or a link is to be looked at, and the worksheet says who was late", () => {
  const flags =
    "--puzzle dish --gradebook worksheet.csv --gradebook-out up.csv --due 2026-09-04T13:59 --cases";
  const { status, stderr, rows } = spaceWith("not-code").run(["judge", "class.zip", ...flags.split(" ")]);
  expect([status, rows.map(({ late, cases }) => late + cases)]).toEqual([1, ["yes[]", "yes[]"]]);
  expect(stderr).toContain("2 × it is a document or a link: Yas Zadeh (5523); Zed Arno (5524)");
  expect(stderr).toContain("1 sent nothing to grade, left as they were: Late Larsen");
});

test("a page shows points only if they went into the gradebook", () => {
  const space = workspace({
    ...SUITE,
    "class/ada.ts": RIGHT,
    "class/bo.ts": RIGHT,
    "class/cy.ts": "function oreRun( {",
    "class/dee/notes.txt": "Sorry.",
    "book.csv": "name,points\nada,\nbo,7\ncy,\ndee,\n",
  });
  const flags = "--points 20 --gradebook book.csv --gradebook-out up.csv --feedback pages".split(" ");
  expect(space.run(["judge", "class", ...QUICK, ...flags]).status).toBe(1);
  expect(space.read("up.csv")).toBe("name,points\nada,20\nbo,7\ncy,\ndee,\n");
  const shown = ["ada", "bo", "cy", "dee"].filter((name) =>
    space.read(`pages/${name}.md`).includes("of 20 points"),
  );
  expect(shown).toEqual(["ada"]);
});

test("the suite that an audit writes catches state that is left over", () => {
  const { run } = spaceWith("keeps-state");
  run("audit state.ts -p drip.ts --suite tests.jsonl --out better.jsonl".split(" "));
  expect(run("check state.ts -p drip.ts --suite better.jsonl".split(" ")).stdout).toMatch(/^wrong-answer/);
});
