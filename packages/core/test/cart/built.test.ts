// These run the built package: the test runner's own module system makes hot loops many times slower.
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { oreRun, parseFloor, simulate } from "../../dist/index.js";

test("a hopeless floor is undecided, and oreRun says so", () => {
  // A bounce would make the cart retrace its way and loop soon, so the wall is made of mirrors.
  const inside = Array.from({ length: 40 }, (_, row) =>
    row % 2 ? `\\${"T".repeat(40)}/` : `/${"T".repeat(40)}\\`,
  );
  inside[20] = `/${"T".repeat(20)}S${"T".repeat(19)}\\`;
  const rows = [`.${"/\\".repeat(20)}.`, ...inside, `.${"\\/".repeat(20)}.`];
  expect(simulate(parseFloor(rows), { maxSteps: 1e6 })).toEqual({ outcome: "undecided", steps: 1e6 });
  expect(() => oreRun(rows)).toThrow(expect.objectContaining({ code: "undecided" }));
});

test("a bundle of oreRun holds no other strategy, and needs nothing but the language", () => {
  const { outputFiles } = buildSync({
    stdin: {
      contents: 'export { oreRun } from "./index.js";',
      resolveDir: fileURLToPath(new URL("../../dist", import.meta.url)),
    },
    bundle: true,
    write: false,
    globalName: "core",
  });
  const { text } = outputFiles[0];
  expect(text).not.toMatch(
    /floyd|gosper|nivasch|sedgewick|bitmap|KeyTable|PackedCart|WideCart|reused|generateFloor/,
  );
  expect(
    runInNewContext(`${text}; [core.oreRun(["S**"]), core.oreRun(["S" + "*".repeat(200)])].join()`),
  ).toBe("2,200");
});
