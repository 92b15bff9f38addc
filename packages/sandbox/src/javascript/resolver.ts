/** Where a solution's imports lead. Its own modules have no folder, so esbuild never looks on the disk for them. */
import { existsSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { hostModule } from "@orecart/loader/script";
import type { OnResolveArgs, OnResolveResult, Plugin, PluginBuild } from "esbuild";
import { ImportResolver, isRelative } from "../program/imports.ts";
import { isSourceName } from "../program/names.ts";
import type { SourceFile } from "../program/program.ts";
import { STAND_INS } from "./host.ts";
import type { Sources } from "./sources.ts";

/** The namespace of a learner's files, in which each is named by its index. */
export const OWN = "own";
const WHOLE_IMPORT = /\bimport \* as \w+ from ["']([^"']+)/g;
/** Matches the name of a module that holds an input, such as `./input`, `./day02_input.ts` or `./inputs/02`. */
const INPUT_MODULE =
  /(?:^|\/)(?:(?:puzzle|real|my|day)?[-_.\d]*(?:input|data)(?:[-_.]?(?:day)?\d+)?|inputs\/\w+)(?:\.[jt]s)?$|\.txt$/i;
/** Matches an import, and captures what it binds and its path. */
const IMPORT = /\bimport\s+([\w$\s,{}]{1,200}?)\s*from\s*["']([^"']+)/g;

export function fileOf(name: string): number | undefined {
  const [, index] = new RegExp(`^${OWN}:(\\d+)$`).exec(name) ?? [];
  return index === undefined ? undefined : Number(index);
}

/** A module that the host provides. It is left out if nothing of it is used. */
function hosted(method: string, ...args: string[]): OnResolveResult {
  return { namespace: "host", path: JSON.stringify([method, ...args]), sideEffects: false };
}

const missing = (path: string, cause: string) =>
  hosted("missing", `cannot import ${JSON.stringify(path)}: ${cause}`);

/** Of the names that a file imports from `path`, those that it calls. */
function calledExports(text: string, path: string): string[] {
  const [, bound = ""] = [...text.matchAll(IMPORT)].find(([, , from]) => from === path) ?? [];
  const [whole, named = ""] = bound.split(/[{}]/);
  const bindings = [
    ["default", whole.replace(",", "")],
    ...named.split(",").map((each) => each.split(" as ")),
  ];
  const called = new Set(text.match(/(?<![.\w$])[\w$]+(?=\()/g));
  return bindings.filter(([name, local = name]) => called.has(local.trim())).map(([name]) => name.trim());
}

export function resolver(sources: Sources, packages: string | undefined): Plugin {
  const { files } = sources;
  const own = new ImportResolver(files);
  const ownModule = (file: SourceFile) => ({ namespace: OWN, path: String(files.indexOf(file)) });

  async function fromLearner(
    build: PluginBuild,
    { path, importer, kind }: OnResolveArgs,
  ): Promise<OnResolveResult> {
    const from = files[Number(importer)];
    if (isRelative(path)) {
      const file = own.relative(from, path);
      if (file && isSourceName(file.path)) return ownModule(file);
      // People keep their own puzzle input out of what they share.
      return INPUT_MODULE.test(path)
        ? hosted("input", ...calledExports(from.text, path))
        : missing(path, "no such file was handed in");
    }
    const [, name] = /^(?:npm:)?((?:@\w[\w.-]*\/)?\w[\w.-]*)(?:\/|$)/.exec(path) ?? [];
    if (packages && name && !/\.\.|\\/.test(path) && existsSync(join(packages, name))) {
      // TypeScript's own output takes a whole package as CommonJS, where it has more than a default.
      const isWhole = Array.from(from.text.matchAll(WHOLE_IMPORT)).some(([, imported]) => imported === path);
      for (const way of isWhole ? (["require-call", kind] as const) : [kind]) {
        const options = { kind: way, resolveDir: dirname(packages), pluginData: OWN };
        const found = await build.resolve(path.replace(/^npm:/, ""), options);
        if (found.errors.length === 0) return { path: found.path, sideEffects: found.sideEffects };
      }
    }
    const file = own.aliased(from, path);
    if (file && isSourceName(file.path)) return ownModule(file);
    if (/^(?:https?|jsr):/.test(path)) return missing(path, "the sandbox has no network");
    if (!name) return missing(path, "no such file was handed in");
    const cause = packages
      ? "is not in the folder given with --packages"
      : "was not provided; give it with --packages";
    return missing(path, `the package ${name} ${cause}`);
  }

  return {
    name: "solution",
    setup(build) {
      build.onResolve({ filter: /./ }, async (args) => {
        const { path, namespace, kind, resolveDir, pluginData } = args;
        if (pluginData === OWN) return undefined;
        if (args.importer === "<stdin>") return ownModule(files[sources.entry]);
        if (isBuiltin(path) || STAND_INS.test(path)) return hosted("require", path);
        if (namespace === OWN) return fromLearner(build, args);
        if (isRelative(path)) return undefined;
        // A package may try for one that it can do without.
        const found = await build.resolve(path, { kind, resolveDir, pluginData: OWN });
        return found.errors.length > 0
          ? missing(path, "it is not in the folder given with --packages")
          : undefined;
      });
      build.onLoad({ filter: /./, namespace: OWN }, ({ path }) => {
        if (!sources.isTooDeep(Number(path))) return sources.load(Number(path));
        return {
          errors: [
            { text: "the code is nested too deeply", location: { namespace: OWN, file: path, line: 1 } },
          ],
        };
      });
      build.onLoad({ filter: /./, namespace: "host" }, ({ path }) => ({
        contents: hostModule(...(JSON.parse(path) as [string, ...string[]])),
      }));
    },
  };
}
