// A site's export: a record for each submission.
import { expect, test } from "vitest";
import { judge } from "../dist/index.js";
import { parseCsv, workspace } from "./cli.ts";
import { QUICK, RIGHT, STARTER, SUITE } from "./solutions.ts";

const RECORDS = [
  { ID: "a1", User: "ada", Language: "JavaScript", Time: "2026-09-04 14:00:00", Code: STARTER },
  { ID: "a2", User: "ada", Language: "TypeScript 5", Time: "2026-09-04 14:05:00", Code: RIGHT },
  { ID: "b1", User: "Bø", Language: "", Time: "2026-09-04 15:00:00", Code: "const oreRun = () => 1 - 1;" },
  { ID: "c1", User: "cy", Language: "js", Time: "", Code: "const oreRun = () => 2;" },
  { ID: "d1", User: "dee", Language: "Haskell", Time: "", Code: "main = print 2" },
];
const JSONL = RECORDS.map((record) => `${JSON.stringify(record)}\n`).join("");
const csv = (delimiter) =>
  [Object.keys(RECORDS[0]), ...RECORDS.map(Object.values)]
    .map((cells) => `${cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(delimiter)}\r\n`)
    .join("");

test("each record is a row with its learner and time, and those that answer alike are grouped", () => {
  const space = workspace({ ...SUITE, "e.jsonl": JSONL });
  const { rows, stderr } = space.run(["judge", "e.jsonl", ...QUICK, "--report", "r.html"]);
  expect(rows.map(({ submission, learner, verdict, time }) => [submission, learner, verdict, time])).toEqual([
    ["e.jsonl#a1", "ada", "wrong-answer", "2026-09-04 14:00:00"],
    ["e.jsonl#a2", "ada", "accepted", "2026-09-04 14:05:00"],
    ["e.jsonl#b1", "Bø", "wrong-answer", "2026-09-04 15:00:00"],
    ["e.jsonl#c1", "cy", "wrong-answer", ""],
    ["e.jsonl#d1", "dee", "judge-error", ""],
  ]);
  const [zero, right, zeroAgain, two] = rows.map(({ behaviour }) => behaviour);
  expect([zeroAgain, right]).toEqual([zero, ""]);
  expect(two).not.toBe(zero);
  expect(stderr).toContain(`2 × ${zero}`);
  expect(space.read("r.html")).toContain("Wrong in the same way");
});

test.each([
  ["commas", csv(",")],
  ["semicolons and a byte-order mark", `\ufeff${csv(";")}`],
  ["Windows-1252", Buffer.from(csv(","), "latin1")],
  ["UTF-16 and tabs", Buffer.from(`\ufeff${csv("\t")}`, "utf16le")],
])("a CSV with %s gives the rows that JSON Lines does", (_, text) => {
  const { run } = workspace({ ...SUITE, "e.jsonl": JSONL, "e.csv": text });
  const rowsOf = (name) => run(["judge", name, ...QUICK]).stdout.replace(/e\.(?:csv|jsonl)#|line \d+/g, "");
  expect(rowsOf("e.csv")).toBe(rowsOf("e.jsonl"));
});

test("a bad record costs one row, which names its line", () => {
  const good = JSON.stringify({ source: RIGHT });
  const { run } = workspace({
    ...SUITE,
    "e.jsonl": `${good}\n{"source": "cut\n{"user": "bo"}\n${good}\n`,
    "e.csv": `user,source\nada,"${STARTER}"\nbo\ncy,"${STARTER}"\n`,
  });
  const outcomes = (name) =>
    run(["judge", name, ...QUICK]).rows.map((row) => `${row.submission} ${row.verdict}`);
  expect(outcomes("e.jsonl")).toEqual([
    "e.jsonl#1 accepted",
    "e.jsonl#2 judge-error",
    "e.jsonl#3 judge-error",
    "e.jsonl#4 accepted",
  ]);
  expect(outcomes("e.csv")).toEqual(["e.csv#2 wrong-answer", "e.csv#3 judge-error", "e.csv#4 wrong-answer"]);
});

test("a gradebook gets each learner's best record, and shards merge into the whole", () => {
  const space = workspace({ ...SUITE, "e.jsonl": JSONL, "book.csv": "username,grade\nada,\ncy,\n" });
  const judge = ["judge", "e.jsonl", ...QUICK, "--points", "8"];
  const whole = space.run([...judge, "--gradebook", "book.csv", "--gradebook-out", "up.csv"]);
  expect(parseCsv(space.read("up.csv")).map(({ grade }) => grade)).toEqual(["8", whole.rows[3].points]);
  for (const part of [1, 2]) space.run([...judge, "--shard", `${part}/2`, "--out", `${part}.csv`]);
  expect(space.run(["merge", "1.csv", "2.csv"]).stdout).toBe(whole.stdout);
});

test("judge() takes a suite as an array, and lists every case", async () => {
  const upload = { name: "ada.js", bytes: new TextEncoder().encode(STARTER) };
  const suite = [
    { id: "bare", rows: ["S."] },
    { id: "ore", rows: ["S*"], group: "ore" },
  ];
  const grades = [];
  for await (const grade of judge([upload], { suite, cases: true, runtime: "wasm" })) grades.push(grade);
  expect(grades[0].cases).toEqual([
    { id: "bare", group: "cases", verdict: "accepted", ms: expect.any(Number) },
    { id: "ore", group: "ore", verdict: "wrong-answer", ms: expect.any(Number) },
  ]);
});
