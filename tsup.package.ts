// The build of every private package: an entry for each of its `exports`.
import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { embedForEsbuild } from "./packages/loader/src/embed.ts";

const exported: Record<string, { types: string }> = JSON.parse(readFileSync("package.json", "utf8")).exports;

export default defineConfig({
  entry: Object.fromEntries(
    Object.values(exported).map(({ types }) => [types.replace(/^\.\/src\/|\.ts$/g, ""), types]),
  ),
  format: "esm",
  target: "node20",
  removeNodeProtocol: false,
  esbuildPlugins: [embedForEsbuild()],
  clean: true,
  silent: true,
});
