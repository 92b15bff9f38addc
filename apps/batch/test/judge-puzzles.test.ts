import { expect, test } from "vitest";
import { workspace } from "./cli.ts";

const DISH = `import { readFileSync } from "node:fs";
import turn from "turn";
const roll = (rows) => rows.map((row) => row.split("#").map((run) => [...run].sort().join("")).join("#"));
const load = (rows) => rows.reduce((sum, row, at) => sum + (row.split("O").length - 1) * (rows.length - at), 0);
let dish = readFileSync("input.txt", "utf8").trim().split("\\n");
console.log("Part 1:", load(turn(turn(turn(roll(turn(dish)))))));
const seen = [];
for (; !seen.includes(dish.join()); dish = roll(turn(roll(turn(roll(turn(roll(turn(dish))))))))) seen.push(dish.join());
const start = seen.indexOf(dish.join());
console.log("Part 2:", load(seen[start + ((1e9 - start) % (seen.length - start))].split(",")));
`;

test("a class of scripts for the dish gets verdicts, mistakes, pages and a report", () => {
  const space = workspace({
    "node_modules/turn/index.js":
      'module.exports = (rows) => [...rows[0]].map((_, col) => rows.map((row) => row[col]).reverse().join(""));',
    "class/ada.js": DISH,
    "class/bo.js": DISH.replace("rows.length - at", "rows[0].length - at"),
    "class/cy.js": DISH.replace("1e9", "999999999"),
    "class/dee.hs": "main = print 1",
  });
  const flags = "--puzzle dish --packages . --feedback pages --report report.html --workers 1".split(" ");
  const { status, rows } = space.run(["judge", "class", ...flags]);
  expect(rows.map(({ verdict, mistake }) => `${verdict} ${mistake}`)).toEqual([
    "accepted ",
    "wrong-answer it assumes a square dish",
    "wrong-answer the load is that of one spin too few",
    "judge-error ",
  ]);
  expect([status, rows[3].message]).toEqual([1, expect.stringContaining("Haskell")]);
  expect(JSON.parse(rows[1].counterexample).join("")).toHaveLength(2);
  const [scored] = space.run(["score", "-", "-p", "dish"], { input: rows[1].counterexample }).rows;
  expect(rows[1].expected).toBe(`${scored.part1} ${scored.part2}`);
  expect(space.read("pages/ada.md")).toContain("part2 is the first number printed after “Part 2:”");
  expect(space.read("report.html")).toContain("it assumes a square dish");
});
