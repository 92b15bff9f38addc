import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { oreRun } from "@orecart/core";
import { beforeAll, describe, expect, test } from "vitest";
import { example, named, names, scratch, variants } from "./scratch.ts";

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
  expect(read("out.csv")).toMatch(/^workload,contender,status,time_ns.*,message\nlarge,auto(#2)?,ok,\d/);
  expect(read("out.csv")).toContain(`,${ranked[0].peakBytes + ranked[0].keptBytes},`);
  expect(read("out.md")).toMatch(/## large[\s\S]*\| auto \|/);
});

describe("variants of oreRun", () => {
  let ran: ReturnType<typeof bench>;
  const cost = (name) => named(ran.result.workloads[0].ranked, name);
  beforeAll(() => {
    write("library.ts", `${CORE} export const oreRun = (rows: string[]) => run(rows);`);
    write("floors/good.txt", "\ufeffS*.\r\n");
    write("floors/slip.txt", "\nS*x\n");
    write("floors/wide.jsonl", `["S${"*".repeat(20)}"]\n`);
    ran = bench(
      "--strategy auto,brent --floors floors",
      ...variants(
        // It keeps 8 MB of numbers, which it works out on its first call.
        write(
          "a/solve.ts",
          `import { oreRun } from "../library.js"; let table;
          export default (rows: string[]) => { table ??= Array.from({ length: 1e6 }, (_, at) => at + 0.5); return oreRun(rows); };`,
        ),
        // It keeps a buffer of 2 MB, and each call on this floor needs 8 MB more.
        write(
          "b/solve.ts",
          `const { oreRun } = require("@orecart/core"); const table = new Uint8Array(2e6);
          module.exports = (rows) => oreRun(rows) + table[0] + (rows[0] === "S*." ? new Uint8Array(8e6)[0] : 0);`,
        ),
        `bare=${write("bare.ts", `\ufeff${plain.replace("export ", "")}\nsloppy = 1; console.log("noise");`)}`,
      ),
    );
  });

  test("load in any module style, with @orecart/core from any folder, and go by label, name or path", () => {
    expect(ran.result.rejected).toEqual([]);
    expect(names(ran.result.workloads[0].ranked)).toEqual([
      "a/solve.ts",
      "auto",
      "b/solve.ts",
      "bare",
      "brent",
      "oreRun",
    ]);
    expect(cost("bare")).toMatchObject({ label: "bare", file: "bare.ts" });
  });

  test("run only on legal floors", () => {
    const [, large] = ran.result.workloads;
    expect([names(large.ranked), names(large.unranked)]).toEqual([
      ["auto", "brent"],
      ["a/solve.ts", "b/solve.ts", "bare"],
    ]);
  });

  test("are charged for what they keep and what they allocate", () => {
    expect(cost("a/solve.ts").keptBytes / 8e6).toBeCloseTo(1, 1);
    expect(cost("a/solve.ts").peakBytes).toBeLessThan(1e5);
    expect(cost("b/solve.ts").keptBytes / 2e6).toBeCloseTo(1, 1);
    expect(cost("b/solve.ts").peakBytes / 8e6).toBeCloseTo(1, 1);
    expect(cost("bare").keptBytes).toBeLessThan(10_000);
    expect(cost("auto").keptBytes - cost("brent").keptBytes).toBeGreaterThan(40_000);
    expect(cost("oreRun").keptBytes).toBeGreaterThan(40_000);
  });

  test("a bad floor of the user's is named and the others are timed", () => {
    expect(ran.stderr).toContain("slip.txt: line 2, column 3");
    expect(ran.result.workloads[0]).toMatchObject({ name: "own", inputs: 1, meanSteps: 2 });
    expect(ran.status).toBe(1);
  });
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
