import { cpSync, readdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";
import type { Options } from "tsup";
import { quickStart } from "./tsup.start.ts";

/**
 * An app builds to dist/cli.js, with each `NAME.worker.ts` beside it as dist/NAME.worker.js. It bundles the
 * workspace's packages, which no registry has, and keeps a copy of core in dist/core for users' files to import.
 * `timed` names the entries that need a quick start, each with the libraries to bundle. `own` adds to the others' build.
 */
export function appBuilds(
  timed: Record<string, string[]>,
  own: Options & { entry?: Record<string, string> } = {},
): Options[] {
  const workers = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((path) =>
    path.endsWith(".worker.ts"),
  );
  const sources: Record<string, string> = {
    cli: "src/cli.ts",
    ...Object.fromEntries(workers.map((path) => [basename(path, ".ts"), `src/${path}`])),
    ...own.entry,
  };
  const entry = Object.fromEntries(Object.entries(sources).filter(([name]) => !(name in timed)));
  const shared: Options = { format: "esm", target: "node20", removeNodeProtocol: false, silent: true };

  // The builds run at once, so none of them may clean up.
  rmSync("dist", { recursive: true, force: true });
  return [
    { ...shared, ...own, entry, onSuccess: copyCoreAndLicences },
    ...Object.entries(timed).map(([name, bundled]) => ({
      ...shared,
      ...quickStart(name, sources[name], bundled),
    })),
  ];
}

async function copyCoreAndLicences(): Promise<void> {
  const filter = (path: string) => !/\.(?:cjs|c?ts)$/.test(path);
  cpSync("node_modules/@orecart/core/dist", "dist/core", { recursive: true, filter });
  // The judge's sandbox holds these, and their licences ask to go with them.
  const fromJudge = createRequire(resolve("../../packages/judge/package.json"));
  const fromBuffer = createRequire(fromJudge.resolve("buffer/package.json"));
  for (const name of ["buffer", "events", "base64-js", "ieee754"]) {
    const manifest = (name === "events" ? fromJudge : fromBuffer).resolve(`${name}/package.json`);
    cpSync(resolve(manifest, "../LICENSE"), `dist/${name}.LICENSE`);
  }
}
