import { defineConfig } from "tsup";

const subpaths = ["cycles", "dish", "cubes", "route", "text", "puzzle"];

export default defineConfig({
  entry: {
    index: "src/index.ts",
    internal: "src/internal.ts",
    ...Object.fromEntries(subpaths.map((name) => [name, `src/${name}/index.ts`])),
  },
  format: ["esm", "cjs"],
  // Shared chunks give every subpath the same OrecartError, in CommonJS too.
  splitting: true,
  platform: "neutral",
  target: "es2022",
  // Checking is the job of `typecheck`.
  dts: { compilerOptions: { noCheck: true } },
  clean: true,
  silent: true,
});
