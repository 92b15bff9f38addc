import { linkSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { workspace } from "./cli.ts";
import { zip } from "./inputs.ts";
import { QUICK, RIGHT, SUITE } from "./solutions.ts";

const FILES = {
  ...SUITE,
  "floors/a.txt": "S*",
  "floors/b.txt": "S**",
  "elsewhere.txt": "S***",
  "class/ada.ts": RIGHT,
  "class/ada.md": "My notes",
  "class/last-week.csv": "name,points\nada,3\nzed,9\n",
  "books/book.csv": "name,points\nada,\n",
  "zips/ada.zip": zip({ "oreRun.ts": RIGHT }),
  "puzzle.js": 'import "./rules.js"; export default { name: "p", answers: ["n"], solve: () => ({ n: 1 }) };',
  "rules.js": "export {};",
};
const JUDGE = ["judge", "class", ...QUICK];
const BOOK = [...JUDGE, "--points", "5", "--gradebook", "books/book.csv", "--gradebook-out"];

test.each([
  [[...JUDGE, "--out", "floors.jsonl"], "floors.jsonl"],
  [[...BOOK, "up.csv", "--out", "link/book.csv"], "books/book.csv"],
  [[...BOOK, "class/last-week.csv"], "class/last-week.csv"],
  [[...BOOK, "hard.csv"], "books/book.csv"],
  [[...JUDGE, "--feedback", "class"], "class/ada.md"],
  [[...JUDGE, "--report", "class/ada.ts"], "class/ada.ts"],
  [["judge", "zips", ...QUICK, "--feedback", "zips/ada.zip"], "zips/ada.zip"],
  [["judge", "class", "--suite", "floors", "--out", "floors/a.txt"], "floors/a.txt"],
  [["score", "floors", "--out", "floors/a.txt"], "floors/a.txt"],
  [["score", "floors", "--out", "elsewhere.txt"], "elsewhere.txt"],
  [["score", "floors", "--puzzle", "puzzle.js", "--out", "rules.js"], "rules.js"],
  [["suite", "--puzzle", "puzzle.js", "--out", "rules.jsonl"], "rules.js"],
  [["show", "floors/a.txt", "--svg", "link/../floors/a.txt"], "floors/a.txt"],
])("%j is refused, and %s stays", (args, kept) => {
  const space = workspace(FILES);
  symlinkSync("books", space.path("link"));
  symlinkSync("../elsewhere.txt", space.path("floors/c.txt"));
  symlinkSync("rules.js", space.path("rules.jsonl"));
  linkSync(space.path("books/book.csv"), space.path("hard.csv"));
  expect(space.run(args)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/both .*choose another --/),
  });
  expect(space.read(kept)).toBe(FILES[kept].toString());
});

test("earlier outputs among the inputs are replaced, and are never taken for anyone's work", () => {
  const space = workspace({
    ...SUITE,
    "class/ada/oreRun.ts": RIGHT,
    "class/bo/notes.txt": "",
    "book.csv": "name\nada\n",
  });
  const args = [
    ...JUDGE,
    ...["--points", "5", "--gradebook", "book.csv", "--gradebook-out", "class/up.csv"],
    ...["--out", "class/grades.csv", "--report", "class/report.html", "--feedback", "class"],
  ];
  const first = [space.run(args).status, space.read("class/grades.csv")];
  expect(first[1]).toMatch(/^.*\nclass\/ada,.*\nclass\/bo,.*\n$/);
  expect([space.run(args).status, space.read("class/grades.csv")]).toEqual(first);
  expect(space.run([...args, "--expect", "class/grades.csv"]).stderr).toContain("2 match");
});

test("merge never replaces one of its parts", () => {
  const space = workspace(FILES);
  space.run(["score", "floors", "--shard", "1/1", "--out", "part.csv"]);
  expect(space.run(["merge", "part.csv", "--out", "part.csv"]).status).toBe(2);
});
