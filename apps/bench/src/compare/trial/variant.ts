/** Loads a user's file as trusted code, in this process and at full speed. */
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { decodeText } from "@orecart/core/text";
import { transform } from "sucrase";
import type { VariantKind } from "./protocol.ts";

export type Variant = { kind: VariantKind; solve: (...args: unknown[]) => unknown };
type Module = { exports: unknown };

const KINDS: VariantKind[] = ["oreRun", "findCycle"];

export async function loadVariant(file: string): Promise<Variant> {
  const module: Module = { exports: {} };
  let declared: Record<string, unknown> = {};
  if (file.endsWith(".mjs") && isModule(readSource(file))) {
    module.exports = await import(pathToFileURL(file).href);
  } else {
    const { extensions } = createRequire(file);
    for (const extension of [".ts", ".mts", ".cts"]) extensions[extension] = evaluate;
    declared = evaluate(module, file);
  }

  const exported = Object(module.exports) as Record<string, unknown>;
  for (const scope of [exported, Object(exported.default), declared]) {
    const kind = KINDS.find((name) => typeof scope[name] === "function");
    if (kind) return { kind, solve: scope[kind] as Variant["solve"] };
  }
  const sole = exported.default ?? module.exports;
  if (typeof sole !== "function") throw new Error("found no function named oreRun or findCycle");
  return {
    kind: sole.length >= 2 && sole.name !== "oreRun" ? "findCycle" : "oreRun",
    solve: sole as Variant["solve"],
  };
}

/** Runs a file as CommonJS, and gives what it declares under the two names, exported or not. */
function evaluate(module: Module, file: string): Record<string, unknown> {
  const source = readSource(file);
  // The `imports` transform forces strict mode, which a plain script may not survive.
  const { code } = transform(source, {
    transforms: isModule(source) ? ["typescript", "imports"] : ["typescript"],
    disableESTransforms: true,
  });
  const names = KINDS.map((name) => `${name}: typeof ${name} === "undefined" ? undefined : ${name}`);
  const scope = {
    module,
    exports: module.exports,
    require: requireFrom(file),
    __filename: file,
    __dirname: dirname(file),
  };
  const body = `${code}\n;return { ${names.join(", ")} };`;
  return compileFunction(body, Object.keys(scope), { filename: file })(...Object.values(scope));
}

/** TypeScript for Node imports `./floor.ts` as `./floor.js`, the name it would have once compiled. */
function requireFrom(file: string) {
  const load = createRequire(file);
  const isBeside = (name: string) => name.startsWith(".") && existsSync(join(dirname(file), name));
  return Object.assign((name: string) => {
    const source = name.replace(/js$/, "ts");
    return load(!isBeside(name) && isBeside(source) ? source : name);
  }, load);
}

function readSource(file: string): string {
  return decodeText(readFileSync(file)).replace(/^#!/, "//");
}

function isModule(source: string): boolean {
  return /(^|[;}/])\s*(import|export)[\s{*"']/m.test(source);
}
