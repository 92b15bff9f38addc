import { existsSync } from "node:fs";
import { defineConfig } from "tsup";
import { restoreConst } from "./tsup.const.ts";

const subpaths = ["cycles", "dish", "cubes", "route", "text"].filter((name) =>
  existsSync(`src/${name}/index.ts`),
);

export default defineConfig({
  entry: {
    index: "src/index.ts",
    ...Object.fromEntries(subpaths.map((name) => [name, `src/${name}/index.ts`])),
  },
  format: ["esm", "cjs"],
  // Shared chunks give every subpath the same OrecartError, in CommonJS too.
  splitting: true,
  platform: "neutral",
  target: "es2022",
  plugins: [restoreConst],
  dts: true,
  clean: true,
  silent: true,
});
