#!/usr/bin/env node
// Compiling the program takes half as long as starting Node, so the build leaves its bytecode beside it.
// V8 rejects bytecode from another version, and then compiles the source as usual.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

const filename = join(__dirname, "main.js");
const cache = join(__dirname, "main.cache");

export const script = new Script(`(function (require, __filename) {${readFileSync(filename, "utf8")}\n})`, {
  filename,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});

script.runInThisContext()(createRequire(filename), filename);
