import { zipParts } from "../src/generate/zip-parts.ts";

export const zip = (files) =>
  Buffer.concat([
    ...zipParts(Object.entries(files).map(([name, content]) => ({ name, bytes: Buffer.from(content) }))),
  ]);

/** Files in/00000.txt and so on, each scoring its number modulo 7. */
export function manyFloors(count) {
  const floor = (index) => [`in/${String(index).padStart(5, "0")}.txt`, `S${"*".repeat(index % 7)}`];
  return Object.fromEntries(Array.from({ length: count }, (_, index) => floor(index)));
}

/** An environment in which `code` runs, in any thread, just before the command opens `path`. */
export function preload(space, code) {
  space.write(
    "preload.cjs",
    `const fs = require("node:fs");
    const main = require("node:worker_threads").isMainThread;
    const { openSync } = fs;
    fs.openSync = (path, ...rest) => { ${code}; return openSync(path, ...rest); };`,
  );
  return { ...process.env, NODE_OPTIONS: `--require "${space.path("preload.cjs")}"` };
}
