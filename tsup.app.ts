import { cpSync, readdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";
import type { Options } from "tsup";

/**
 * An app builds to dist/cli.js, with each `NAME.worker.ts` beside it as dist/NAME.worker.js. It bundles the
 * workspace's packages, which no registry has, and keeps a copy of core in dist/core for users' files to import.
 */
export function appBuilds(library?: Options): Options[] {
  const workers = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((path) =>
    path.endsWith(".worker.ts"),
  );
  const shared: Options = { format: "esm", target: "node20", removeNodeProtocol: false, silent: true };
  // The builds run at once, so none of them may clean up.
  rmSync("dist", { recursive: true, force: true });
  // No two of these run in one thread, so they would gain nothing from sharing chunks.
  return [
    { ...shared, entry: { cli: "src/cli.ts" }, onSuccess: copyCoreAndLicences },
    ...workers.map((path) => ({ ...shared, entry: { [basename(path, ".ts")]: `src/${path}` } })),
    ...(library ? [{ ...shared, ...library }] : []),
  ];
}

async function copyCoreAndLicences(): Promise<void> {
  // The declarations are for the editor of someone who writes a puzzle's file.
  const filter = (path: string) => !/\.c[jt]s$/.test(path);
  cpSync("node_modules/@orecart/core/dist", "dist/core", { recursive: true, filter });
  // The sandbox holds these, and their licences ask to go with them.
  const fromSandbox = createRequire(resolve("../../packages/sandbox/package.json"));
  const fromBuffer = createRequire(fromSandbox.resolve("buffer/package.json"));
  for (const name of ["buffer", "events", "core-js", "base64-js", "ieee754"]) {
    const manifest = (["base64-js", "ieee754"].includes(name) ? fromBuffer : fromSandbox).resolve(
      `${name}/package.json`,
    );
    cpSync(resolve(manifest, "../LICENSE"), `dist/${name}.LICENSE`);
  }
}
