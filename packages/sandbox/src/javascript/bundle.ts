/** Makes one script of a solution, from memory. It reaches only its own files and the teacher's packages. */
import { SourceMap } from "node:module";
import { buildScript } from "@orecart/loader/script";
import type { BuildFailure, Message } from "esbuild";
import type { Program } from "../program/program.ts";
import type { Fault, SourceLine } from "../runtime.ts";
import { HOST } from "./host.ts";
import { fileOf, OWN, resolver } from "./resolver.ts";
import { Sources } from "./sources.ts";
import { describeSyntaxError } from "./syntax-error.ts";

/** `packages` is a node_modules folder. `declared` names a function to offer even if it is not exported. */
export type BundleOptions = { packages?: string; declared?: string };

export type Bundle = {
  /** An expression whose value is a `Body`. */
  code: string;
  /** The learner's line behind a place in `code`, counted from 1. */
  lineOf(line: number, column: number): SourceLine | undefined;
  textOf(at: SourceLine): string;
};

const MOST_ATTEMPTS = 12;

export async function bundle(
  program: Program,
  entry: number,
  options: BundleOptions = {},
): Promise<Bundle | Fault> {
  const sources = new Sources(program.files, entry, options.declared);
  // Only a module may await at its top level, and only a script may use what strict mode forbids.
  let format: "iife" | "esm" = "iife";
  for (let attempt = 1; ; attempt++) {
    try {
      return await buildOnce(sources, format, options);
    } catch (error) {
      const { errors } = error as Partial<BuildFailure>;
      if (!errors || errors[0].detail) throw errors?.[0].detail ?? error;
      const awaits: boolean =
        format === "iife" && errors.some(({ text }) => text.startsWith("Top-level await"));
      if (awaits) format = "esm";
      else if (attempt >= MOST_ATTEMPTS || !sources.mend(errors)) return faultOf(errors[0], sources);
    }
  }
}

async function buildOnce(
  sources: Sources,
  format: "iife" | "esm",
  { packages }: BundleOptions,
): Promise<Bundle> {
  const hasOldDecorators = sources.files.some(({ text }) =>
    /^[\s{]*"experimentalDecorators":\s*true/m.test(text),
  );
  const { outputFiles, metafile } = await buildScript({
    entry: `${OWN}:${sources.entry}`,
    format,
    tsconfigRaw: {
      compilerOptions: { useDefineForClassFields: false, experimentalDecorators: hasOldDecorators },
    },
    define: { "import.meta.url": '"file:///node_modules/index.js"' },
    outfile: "solution.js",
    sourcemap: "external",
    sourcesContent: false,
    plugins: [resolver(sources, packages)],
  });
  const [map, body] = [".map", ".js"].map(
    (end) => outputFiles.find(({ path }) => path.endsWith(end))?.text ?? "",
  );
  // One plain script keeps the whole sloppy.
  const isStrict = Object.entries(metafile.inputs).every(([name, input]) => {
    const file = sources.files[fileOf(name) ?? -1];
    if (file) return input.format === "esm" || file.path.endsWith(".json");
    return input.format === "esm" || !name.includes("node_modules");
  });
  let places: SourceMap | undefined;
  const lineOf = (line: number, column: number) => {
    places ??= new SourceMap(JSON.parse(map));
    for (const offset of [column - 1, 1e9]) {
      const found = places.findEntry(line - 1, offset);
      if (!("originalSource" in found) || found.generatedLine !== line - 1) continue;
      const file = fileOf(found.originalSource);
      return file === undefined ? undefined : { file, line: found.originalLine + 1 };
    }
    return undefined;
  };
  const textOf = ({ file, line }: SourceLine) => sources.files[file].text.split(/\r+\n?|\n/)[line - 1].trim();
  const code = `(async function (${HOST}) {${isStrict ? '"use strict";' : ""}${body}\n})`;
  return { code, lineOf, textOf };
}

function faultOf(error: Message, { files }: Sources): Fault {
  const { location } = error;
  const file = fileOf(location?.file ?? "");
  if (file === undefined || !location) {
    return { kind: "compile-error", message: `${error.text}${location ? `, in ${location.file}` : ""}` };
  }
  const named = error.text.replace(new RegExp(`${OWN}:(\\d+)`, "g"), (_, index) => files[index]?.path);
  const message = describeSyntaxError(named, location.lineText, files[file].text);
  return { kind: "compile-error", message, at: { file, line: location.line } };
}
