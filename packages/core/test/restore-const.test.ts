import { expect, test } from "vitest";
import { restoreConst } from "../tsup.const.ts";

test("the build makes a table const unless something assigns to it", async () => {
  const rest =
    "var b = new Int32Array(1);\nvar c = {};\nvar d = 1;\nfunction swap() { [b, c] = [c, b]; a[0] = 1; }";
  const { code } = await restoreConst.renderChunk(`var a = new Int32Array(1);\n${rest}`, {
    path: "index.js",
  });
  expect(code).toBe(`const a = new Int32Array(1);\n${rest}`);
});
