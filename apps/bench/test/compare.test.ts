import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { oreRun } from "@orecart/core";
import { afterAll, expect, test } from "vitest";

const cli = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const example = (name) => fileURLToPath(new URL(`../../../examples/variants/${name}`, import.meta.url));
const plain = readFileSync(example("plain.ts"), "utf8");
const folder = mkdtempSync(join(tmpdir(), "orecart-bench-"));
afterAll(() => rmSync(folder, { recursive: true }));

const read = (name) => readFileSync(join(folder, name), "utf8");
function write(name, text) {
  writeFileSync(join(folder, name), text);
  return name;
}

function bench(flags, ...variants) {
  const common = ["--quick", "--rounds", "2", "--timeout", "60", "--json", "out.json"];
  const args = [cli, ...common, ...flags.split(" "), ...variants.flatMap((file) => ["--variant", file])];
  const run = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  return { ...run, result: run.status === 2 ? undefined : JSON.parse(read("out.json")) };
}
const names = (entries) => entries.map(({ contender }) => contender).sort();

test("it ranks strategies, says which do not fit, and saves every format", () => {
  const { status, stdout, result } = bench(
    "--strategy brent,brent,bitmap --workload large,mappings --csv out.csv --markdown out.md --cpu-prof profiles",
  );
  expect(status).toBe(0);
  expect(result).toMatchObject({ version: 1, seed: 1, machine: { node: process.versions.node } });
  const [large, mappings] = result.workloads;
  expect(large.unranked).toMatchObject([{ contender: "bitmap", status: "does-not-fit" }]);
  expect(names(mappings.ranked)).toEqual(["brent", "brent#2"]);
  expect(mappings.ranked[0]).toMatchObject({ verdict: "fastest", held: 2, steps: mappings.ranked[1].steps });
  expect(mappings.ranked[0].samples).toHaveLength(2);
  expect(large.ranked[0].peakBytes).toBeGreaterThan(128 * 128);
  expect(stdout).toContain("bitmap: does not fit");
  expect(stdout).toMatch(/mappings\.brent\.cpuprofile: .* \d+%/);
  expect(JSON.parse(read("profiles/mappings.brent.cpuprofile")).nodes[0].callFrame.functionName).toBe(
    "(root)",
  );
  expect(read("out.csv")).toMatch(/^workload,contender,status,time_ns.*\nlarge,brent(#2)?,ok,\d/);
  expect(read("out.md")).toMatch(/## mappings[\s\S]*\| brent \|/);
});

test("right variants are ranked in any module style, and an oreRun only on legal floors", () => {
  write("imported.ts", plain);
  write("own.jsonl", `["S*"]\n["S${"*".repeat(20)}"]\n`);
  const { status, result } = bench(
    "--strategy auto --floors own.jsonl",
    example("step-limit.js"),
    example("map-cycle.ts"),
    write("bare.ts", `\ufeff${plain.replace("export ", "")}\nsloppy = 1; console.log("noise");`),
    write("common.cts", plain.replace("export ", "module.exports = ")),
    write(
      "importer.ts",
      'import { oreRun as run } from "./imported";\nexport default (rows: string[]) => run(rows);',
    ),
  );
  expect(result.rejected).toEqual([]);
  const [legal, large] = result.workloads;
  const oreRuns = ["bare.ts", "common.cts", "importer.ts", "step-limit.js"];
  expect(names(legal.ranked)).toEqual([...oreRuns, "auto", "map-cycle.ts", "oreRun"].sort());
  expect(names(large.ranked)).toEqual(["auto", "map-cycle.ts"]);
  expect(names(large.unranked)).toEqual(oreRuns);
  expect(status).toBe(0);
});

test("a variant wrong only on a long floor is shown that floor and not ranked", () => {
  const { status, stdout, result } = bench(
    "--strategy auto --workload typical",
    example("gives-up-early.js"),
  );
  const [{ input, message }] = result.rejected;
  expect(message).toBe(`expected ${oreRun(input)}, got -1`);
  expect(stdout).toContain(input.join("\n    "));
  expect(names(result.workloads[0].ranked)).toEqual(["auto"]);
  expect(status).toBe(1);
});

test("variants that hang, throw, quit or do not load are reported, and the rest go on", () => {
  const { status, stdout, result } = bench(
    "--strategy auto --workload longest --timeout 3",
    write("hangs.js", "function oreRun() { for (;;); }"),
    write("throws.js", 'function oreRun() { throw new RangeError("\\x1b[31mno"); }'),
    write("quits.js", "function oreRun() { process.exit(7); }"),
    write("syntax.ts", "function oreRun( {"),
    write("empty.ts", ""),
    write("no-start.js", 'export const findCycle = () => ({ outcome: "loop", loopLength: 1 });'),
  );
  expect(result.rejected).toMatchObject([
    { status: "timeout", input: expect.any(Array) },
    { status: "error", message: expect.stringContaining("RangeError"), input: expect.any(Array) },
    { status: "error", message: expect.stringContaining("exit code 7") },
    { status: "error", message: expect.stringContaining("SyntaxError") },
    { status: "error", message: expect.stringContaining("no function named oreRun or findCycle") },
    { status: "wrong" },
  ]);
  expect(stdout).not.toContain("\x1b[31m");
  expect(names(result.workloads[0].ranked)).toEqual(["auto"]);
  expect(status).toBe(1);
});

test("a bad floor of the user's is named and the others are timed", () => {
  mkdirSync(join(folder, "floors"));
  write("floors/good.txt", "\ufeffS*.\r\n");
  write("floors/slip.txt", "\nS*x\n");
  const { status, stderr, result } = bench("--strategy auto --floors floors");
  expect(stderr).toContain("slip.txt: line 2, column 3");
  expect(result.workloads).toMatchObject([{ name: "own", inputs: 1, meanSteps: 2 }]);
  expect(status).toBe(1);
});

test("a variant may import a TypeScript file by its compiled name", () => {
  write("library.ts", plain);
  const variant = write("importer.ts", 'export { oreRun } from "./library.js";');
  const { result } = bench("--strategy auto --workload typical", variant);
  expect(result.rejected).toEqual([]);
  expect(names(result.workloads[0].ranked)).toContain("importer.ts");
});

test("a baseline far faster than now is a regression, and one far slower is not", () => {
  const flags = "--strategy auto --workload longest --rounds 5";
  const { result } = bench(flags);
  const against = (time) => {
    result.workloads[0].ranked[0].samples = [[time], [time]];
    const run = bench(`${flags} --baseline ${write("old.json", JSON.stringify(result))}`);
    return [run.status, run.result.changes[0].verdict];
  };
  expect(against(1e-6)).toEqual([1, "regressed"]);
  expect(against(1e15)).toEqual([0, "improved"]);
  expect(bench("--workload dish --baseline old.json")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("none of these"),
  });
});

test.each([
  ["--strategy bret", /no strategy named "bret"; expected one of auto/],
  ["--workload nope", /no workload named "nope"/],
  ["--strategy bitmap --workload dish", /bitmap can run on none/],
  ["--variant missing.ts", /missing.ts is not a file/],
  ["--floors missing", /missing does not exist/],
  ["--csv missing/out.csv", /cannot write missing/],
  [`--baseline ${write("other.json", "[]")}`, /expected a file saved by --json/],
  [`--variant ${write("kept.ts", plain)} --csv ./kept.ts`, /--csv and --variant both lead to/],
  [`--floors ${write("kept.txt", "S")} --svg kept.txt`, /--svg and --floors both lead to/],
  ["--csv same --markdown ./same", /--markdown and --csv both lead to/],
  ["--csv ", /--csv needs a file name/],
  ["--rounds 1", /from 2 to 1000/],
  ["--quik", /Did you mean --quick/],
])("%s cannot be done", (flags, message) => {
  expect(bench(flags)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});
