import { appendFileSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FIXTURES, workspace } from "./cli.ts";
import { manyFloors } from "./inputs.ts";

function prepare() {
  const archive = (name) => readFileSync(`${FIXTURES}/archives/${name}`);
  const space = workspace({
    ...manyFloors(20),
    "in/00007.bin": archive("nested.tar.gz"),
    "in/names.zip": archive("names.zip"),
    'in/odd, "name"\n\x1b': "#S#",
    "in/wrong": "Sx",
    "-1": "S",
    "claims.csv": "file,score\nin/names.zip/twice.txt,4\nin/names.zip/twice.txt,9\ngone,1\n-1,0",
  });
  const score = (out, ...flags) => space.run(["score", "--out", out, ...flags, "--", "in", "-1"]);
  return { ...space, score };
}

test.each([[[]], [["--excel"]], [["--format", "jsonl"]], [["--expect", "claims.csv"]]])(
  "merged shards are the unsharded output with %j",
  (flags) => {
    const { score, run, read } = prepare();
    const whole = score("whole", ...flags);
    for (const index of [1, 2, 3]) score(`part${index}`, "--shard", `${index}/3`, ...flags);
    const merged = run(["merge", "part3", "part1", "part2", "--out", "merged"]);
    expect([merged.status, read("merged")]).toEqual([whole.status, read("whole")]);
  },
);

test("a shard with nothing to do is still a part", () => {
  const { run } = workspace({ a: "S" });
  for (const index of [1, 2])
    expect(run(["score", "a", "--shard", `${index}/2`, "--out", `p${index}`]).status).toBe(0);
  expect(run(["merge", "p1", "p2"]).stdout).toBe(run(["score", "a"]).stdout);
});

test("merge refuses a missing, repeated, foreign or edited shard", () => {
  const { score, run, write, path } = prepare();
  const refusal = (...parts) => {
    const { status, stderr } = run(["merge", ...parts, "--out", "merged"]);
    expect(status).toBe(2);
    return stderr;
  };
  score("one", "--shard", "1/2");
  score("two", "--shard", "2/2");
  score("strict", "--shard", "2/2", "--strict");
  score("third", "--shard", "2/3");
  write("in/00003.txt", "S");
  score("later", "--shard", "2/2");
  expect(refusal("one")).toMatch(/missing shard 2\/2/);
  expect(refusal("one", "two", "one")).toMatch(/1\/2 is repeated/);
  expect(refusal("one", "strict")).toMatch(/another run.*--strict/);
  expect(refusal("one", "third")).toMatch(/another run.*of 3/);
  expect(refusal("one", "later")).toMatch(/another run.*inputs differ/);
  expect(refusal("one", "claims.csv")).toMatch(/claims.csv.shard.json/);
  appendFileSync(path("two"), "\n");
  expect(refusal("one", "two")).toMatch(/two has changed/);
});
