import { readdirSync } from "node:fs";
import { basename } from "node:path";
import type { Options } from "tsup";
import { restoreConst } from "./packages/core/tsup.const.ts";
import { embedForEsbuild } from "./packages/report/embed.ts";

/** An app builds to dist/cli.js, with each `NAME.worker.ts` beside it as dist/NAME.worker.js. */
export function appBuild(): Options {
  const workers = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((path) =>
    path.endsWith(".worker.ts"),
  );
  return {
    entry: {
      cli: "src/cli.ts",
      ...Object.fromEntries(workers.map((path) => [basename(path, ".ts"), `src/${path}`])),
    },
    format: "esm",
    target: "node20",
    removeNodeProtocol: false,
    esbuildPlugins: [embedForEsbuild],
    plugins: [restoreConst],
    clean: true,
    silent: true,
  };
}
