import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { example, named, names, scratch, variants } from "./scratch.ts";

const { write, bench } = scratch();
const plain = readFileSync(example("variants/plain.ts"), "utf8");
const CORE = 'import { oreRun as run } from "@orecart/core";';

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
          module.exports = (rows) =>
            oreRun(rows) + table[0] + (rows[0] === "S*." ? new Uint8Array(8e6).reduce((a, b) => a + b) : 0);`,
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

  test("are charged for what they keep and what they use", () => {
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
