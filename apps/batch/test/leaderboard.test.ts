import { expect, test } from "vitest";
import { parseCsv, workspace } from "./cli.ts";

/** A floor that takes this many steps. */
const floor = (steps, last = ".") => `S${".".repeat(steps - 1)}${last}\n`;

function board(files, ...flags) {
  const space = workspace(files);
  const [input] = Object.keys(files)[0].split("/");
  const result = space.run(["score", input, "--leaderboard", "board.csv", ...flags]);
  return { ...result, space, lines: space.read("board.csv").trimEnd().split("\n") };
}

const CONTEST = {
  "c/README.md": "The rules",
  "c/Bo/1.txt": floor(2),
  "c/Bo/2.txt": floor(9, "*"),
  "c/Bo/3.txt": floor(40),
  "c/Bo/4.txt": floor(4),
  "c/ada/best.txt": floor(9),
  "c/cy/copy.json": `["${floor(4).trim()}"]`,
  "c/dee/loop.txt": "#S#",
  "c/=eli/all.jsonl": `["Sx"]\n["S."]\n["S"]\n`,
};

test("each contestant has their best entry, a shared rank and the name of who sent it first", () => {
  const { lines, stderr, status, space } = board(
    CONTEST,
    "--strict",
    "--rank",
    "steps",
    "--report",
    "r.html",
  );
  expect(lines).toEqual([
    "rank,learner,learner_id,file,steps,entries,refused,same_as",
    "1,ada,,c/ada/best.txt,9,1,0,",
    "1,Bo,,c/Bo/2.txt,9,4,1,",
    "3,cy,,c/cy/copy.json,4,1,0,Bo",
    "4,'=eli,,c/=eli/all.jsonl#2,1,3,1,",
    ",dee,,,,1,0,",
  ]);
  expect(stderr).toContain("folders: 5 contestants");
  expect(status).toBe(1);
  expect(space.read("r.html")).toMatch(/<h2>Leaderboard.*"ada".*"Bo".*"cy".*"Bo",null\]/s);
});

test("with :asc the smallest wins, and 0 is a value", () => {
  const { lines } = board(CONTEST, "--rank", "steps:asc");
  expect(lines.slice(1, 3)).toEqual(["1,'=eli,,c/=eli/all.jsonl#3,0,3,1,", "2,Bo,,c/Bo/1.txt,2,4,0,"]);
});

test("a platform's names and times count, and its receipts are no entries", () => {
  const { lines } = board(
    {
      "c/Hunt_stu_1_attempt_2026-09-05-10-00-00_a.txt": "O\n.\n",
      "c/Hunt_stu_1_attempt_2026-09-05-10-00-00.txt": "Name: Ada Quill (stu_1)\n",
      "c/Hunt_stu_2_attempt_2026-09-04-10-00-00_a.txt": "O\r\n.\r\n",
      "c/Hunt_stu_2_attempt_2026-09-06-10-00-00_b.txt": "O",
    },
    ...["--puzzle", "dish", "--rank", "part1"],
  );
  expect(lines.slice(1).map((line) => line.replace(/c\/Hunt[^,]*/, ""))).toEqual([
    "1,Ada Quill,stu_1,,2,1,0,stu_2",
    "1,stu_2,stu_2,,2,2,0,",
  ]);
});

test("sections, loose files and lines with ids are all contestants", () => {
  const names = (files) => board(files, "--rank", "steps").lines.map((line) => line.split(",")[1]);
  const entries = (...paths) => Object.fromEntries(paths.map((path) => [`c/${path}.txt`, floor(1)]));
  expect(names(entries("s1/ada/a", "s1/ada/b", "s1/bo/a", "s2/dee/a"))).toEqual([
    "learner",
    "ada",
    "bo",
    "dee",
  ]);
  expect(names(entries(..."abcdefg"))).toEqual(["learner", ..."abcdefg"]);

  const line = (_, at) =>
    JSON.stringify({ id: `p.${at % 3}/${at}`, rows: [floor(1 + (at % 3000) / 100).trim()] });
  const { space } = board({ "c.jsonl": Array.from({ length: 6000 }, line).join("\n") }, "--rank", "steps");
  expect(parseCsv(space.read("board.csv"))).toMatchObject([
    { rank: "1", learner: "p.0", file: "c.jsonl#p.0/2901", entries: "2000", same_as: "p.2" },
    { rank: "1", learner: "p.1", same_as: "p.2" },
    { rank: "1", learner: "p.2", same_as: "" },
  ]);
});

test.each([
  [["--leaderboard", "b.csv"], "needs --rank"],
  [["--rank", "steps"], "go with --leaderboard"],
  [["--leaderboard", "b.csv", "--rank", "speed"], "expected one of score, ore, steps"],
  [["--leaderboard", "a.txt", "--rank", "steps"], "both an input and the output"],
  [["--leaderboard", "b.csv", "--rank", "steps", "--shard", "1/2"], "leave out --shard"],
])("%j is refused before any work", (flags, message) => {
  const { status, stdout, stderr } = workspace({ "a.txt": "S" }).run(["score", "a.txt", ...flags]);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
});
