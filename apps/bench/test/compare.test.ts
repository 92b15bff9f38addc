import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { oreRun } from "@orecart/core";
import { expect, test } from "vitest";
import { example, names, scratch, variants } from "./scratch.ts";

const { cwd, read, write, run, bench } = scratch();
const plain = readFileSync(example("variants/plain.ts"), "utf8");
const CORE = 'import { oreRun as run } from "@orecart/core";';

test("it ranks strategies, says which do not fit, records the commit, and saves every format", () => {
  const git = (args) => execFileSync("git", args.split(" "), { cwd, encoding: "utf8" }).trim();
  git("init -q");
  git("-c user.name=a -c user.email=a@example.com commit -q --allow-empty --no-gpg-sign -m a");
  const { status, stdout, result } = bench(
    "--strategy auto,auto,bitmap --workload large --csv out.csv --markdown out.md --cpu-prof profiles",
  );
  expect(status).toBe(0);
  expect(result).toMatchObject({ version: 1, seed: 1, machine: { node: process.versions.node } });
  expect(result).toMatchObject({ commit: git("rev-parse HEAD"), dirty: false });
  const [{ ranked, unranked }] = result.workloads;
  expect(unranked).toMatchObject([{ contender: "bitmap", status: "does-not-fit" }]);
  expect(names(ranked)).toEqual(["auto", "auto#2"]);
  expect(ranked[0]).toMatchObject({ verdict: "fastest", held: 2, steps: ranked[1].steps });
  expect(ranked[0].samples).toHaveLength(2);
  expect(ranked[0].peakBytes).toBeGreaterThan(128 * 128);
  expect(ranked[0].keptBytes).toBeGreaterThan(1e6);
  expect(stdout).toContain("bitmap: does not fit");
  expect(stdout).toMatch(/large\.auto\.cpuprofile: .* \d+%/);
  expect(JSON.parse(read("profiles/large.auto.cpuprofile")).nodes[0].callFrame.functionName).toBe("(root)");
  expect(read("out.csv")).toMatch(/^workload,contender,status,time_ns.*,message,keys\nlarge,auto(#2)?,ok,\d/);
  expect(read("out.csv")).toContain(`,${ranked[0].peakBytes + ranked[0].keptBytes},`);
  expect(read("out.md")).toMatch(/## large[\s\S]*\| auto \|/);
});

test("variants that are wrong, remember, hang, throw, quit or do not load are reported, and the rest go on", () => {
  const { status, stdout, result } = bench(
    "--strategy auto --workload longest --timeout 3",
    ...variants(
      write("hangs.js", "function oreRun() { for (;;); }"),
      example("variants/gives-up-early.js"),
      write("throws.js", 'function oreRun() { throw new RangeError("\\x1b[31mno"); }'),
      write("quits.js", "function oreRun() { process.exit(7); }"),
      write("syntax.ts", "function oreRun( {"),
      write("imports.ts", '\nimport "./missing.ts";'),
      write("loading.ts", 'throw new Error("two\\nlines");'),
      write("empty.ts", ""),
      write("no-start.js", 'export const findCycle = () => ({ outcome: "loop", loopLength: 1 });'),
      write(
        "memo.js",
        `${CORE} const answers = {}; export const oreRun = (rows) => (answers[rows] ??= run(rows));`,
      ),
    ),
  );
  const { input } = result.rejected[1];
  expect(result.rejected).toMatchObject([
    { status: "timeout", input: expect.any(Array) },
    { status: "wrong", message: `expected ${oreRun(input)}, got -1` },
    { status: "error", message: expect.stringContaining("RangeError"), input: expect.any(Array) },
    { status: "error", message: expect.stringContaining("exit code 7") },
    { status: "error", message: expect.stringMatching(/^syntax\.ts:\d: Expected [^\n]+$/) },
    { status: "error", message: 'imports.ts:2: Could not resolve "./missing.ts"' },
    { status: "error", message: "two lines" },
    { status: "error", message: "found no function named oreRun or findCycle" },
    { status: "wrong" },
    { status: "remembers", message: expect.stringContaining("would measure a cache") },
  ]);
  expect(stdout).toContain(input.join("\n    "));
  expect(stdout).not.toContain("\x1b[31m");
  expect(names(result.workloads[0].ranked)).toEqual(["auto", "oreRun"]);
  expect(status).toBe(1);
});

test("the help lists the users' commands only", () => {
  const [, commands] = run(["--help"]).stdout.split("Commands:");
  expect(commands).toMatch(/compare[\s\S]*peers/);
  expect(commands).not.toMatch(/targets|judging/);
});

test.each([
  ["--strategy bret", /no strategy named "bret"; expected one of auto/],
  ["--workload nope", /no workload named "nope"/],
  ["--strategy bitmap --workload dish", /bitmap can run on none/],
  ["--variant missing.ts", /missing.ts is not a file/],
  [`--variant brent=${write("kept.ts", plain)}`, /the label brent is taken/],
  ["--floors missing", /missing does not exist/],
  ["--csv missing/out.csv", /cannot write missing/],
  [`--baseline ${write("other.json", "[]")}`, /expected a file saved by --json/],
  ["--variant a=kept.ts --csv ./kept.ts", /--csv and --variant both lead to/],
  ["--workload kept.ts --svg kept.ts", /--svg and --workload both lead to/],
  [`--floors ${write("kept.txt", "S")} --svg kept.txt`, /--svg and --floors both lead to/],
  ["--csv same --markdown ./same", /--markdown and --csv both lead to/],
  ["--csv ", /--csv needs a file name/],
  ["--rounds 1", /from 2 to 1000/],
  ["--threshold -5", /Expected a percentage/],
  ["--threshold 5", /needs --baseline or --against/],
  ["--workload longest --against old", /no contender named "old"/],
  ["--peer a", /--peer needs --puzzle/],
  ["--quik", /Did you mean --quick/],
])("%s cannot be done", (flags, message) => {
  expect(bench(flags)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test.each([
  ["export const next = 1", "its default export is undefined; expected { initial, next, key? }"],
  ["export default [{ initial: 0, next: (x) => x }, { initial: 0 }]", "sequence 2 has no next"],
  ["export default { initial: { x: 0 }, next: ({ x }) => ({ x: 1 - x }), key: String }", "list the fields"],
  [
    "let calls = 0; export default { initial: 0, next: (x) => (calls++ < 3 ? x + 1 : 0) }",
    "expected a pure next",
  ],
  ["export default {", "bad.ts:1: Expected"],
])("%s is refused in one line", (text, message) => {
  const { status, stderr } = bench(`--workload ${write("bad.ts", text)}`);
  expect(stderr).toMatch(/^error: cannot use the workload bad\.ts: .*\n$/);
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});
