import { expect, test } from "vitest";
import { example, fixture, named, names, scratch, variants } from "./scratch.ts";

const { read, write, bench } = scratch();

test("solvers in the judge's forms and several peers share one table, after a check on the suite", () => {
  const peer = `"${process.execPath}" "${fixture("peer.mjs")}" none`;
  const broken = `"${process.execPath}" -e "process.exit(3)"`;
  const parts = JSON.stringify(example("variants/cubes-regex.ts"));
  const { status, stdout, result } = bench(
    "--puzzle cubes --csv out.csv --svg out.svg",
    ...["--peer", peer, "--peer", broken],
    ...variants(
      example("variants/cubes-regex.ts"),
      // Right on every generated list, where ids count up from 1.
      write(
        "by-line.js",
        `import * as right from ${parts};
        const renumbered = (lines) => lines.map((line, at) => line.replace(/\\d+/, at + 1)).join("\\n");
        export default (lines) => [right.part1(renumbered(lines)), right.part2(lines.join("\\n"))];`,
      ),
    ),
  );
  expect(result.rejected).toMatchObject([{ contender: "by-line.js", status: "wrong" }]);
  expect(result.workloads.map(({ name }) => name)).toEqual(["cubes", "cubes-13", "cubes-25", "cubes-50"]);
  for (const { ranked, unranked } of result.workloads) {
    expect(names(ranked)).toEqual([peer, "cubes-regex.ts", "ours"].sort());
    expect(named(ranked, peer).time.estimate).toBeCloseTo(1e6);
    expect(named(ranked, peer).peakBytes).toBeUndefined();
    expect(unranked).toMatchObject([{ contender: broken, status: "error" }]);
  }
  expect(stdout).toMatch(/sweep of cubes.*\n +contender +cubes-13 +cubes-25 +cubes-50 +cubes\n/);
  expect(read("out.csv")).toMatch(/^cubes-25,.*peer\.mjs.*,ok,1000000,/m);
  expect(read("out.svg").match(/<circle/g)).toHaveLength(12);
  expect(status).toBe(1);
});

test("a user's puzzle is raced too, on its cases if it cannot generate, and a solver that remembers is not", () => {
  const puzzle = write(
    "ink.ts",
    `export default {
      name: "ink", answers: ["ink"], entry: "countInk", squares: "#.",
      solve: (rows: string[]) => ({ ink: rows.join("").replaceAll(".", "").length }),
      cases: [["#"], ["#.", "##"], ["###", "#.#"]].map((rows, id) => ({ id: String(id), rows })),
    }`,
  );
  const count =
    'function count(rows) { let n = 0; for (const c of rows.join("")) if (c === "#") n++; return n; }';
  const { result } = bench(
    `--puzzle ${puzzle}`,
    ...variants(
      write("loop.js", `${count} function countInk(rows) { return count(rows); }`),
      write(
        "memo.js",
        `${count} const seen = {}; exports.countInk = (rows) => (seen[rows] ??= count(rows));`,
      ),
    ),
  );
  expect(result).toMatchObject({ puzzle: "ink", workloads: [{ name: "ink", inputs: 3 }] });
  expect(names(result.workloads[0].ranked)).toEqual(["loop.js", "ours"]);
  expect(result.rejected).toMatchObject([{ contender: "memo.js", status: "remembers" }]);
});

test("whole solvers race on your own inputs, and one that cannot be used is named", () => {
  write("mine/a.txt", "Game 1: 3 blue, 4 red\r\nGame 2: 20 red\r\n");
  write("mine/b.txt", "no game");
  const { status, stderr, result } = bench(
    "--puzzle cubes --floors mine",
    ...variants(example("variants/cubes-regex.ts")),
  );
  expect(result.workloads).toMatchObject([{ name: "own", inputs: 1 }]);
  expect(names(result.workloads[0].ranked)).toEqual(["cubes-regex.ts", "ours"]);
  expect(stderr).toContain("skipped mine/b.txt");
  expect(status).toBe(1);
});
