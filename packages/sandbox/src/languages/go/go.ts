/**
 * Go ships its standard library as source, and compiling that takes many seconds. So `go` compiles it once, outside the
 * sandbox and into its own cache. The sandbox can only read those files, and runs the compiler and the linker itself.
 */
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { ask, commandOf, type Toolchain } from "../../confine/toolchain.ts";
import { binary, PROGRAM } from "../../native/launcher.ts";
import { heapMegabytes } from "../../native/limits.ts";
import type { NativeLanguage } from "../../native/workspace.ts";
import CANARY from "./canary.go?raw";
import { type GoPackage, languageVersionOf, packagesOf } from "./go-packages.ts";

type GoToolchain = Toolchain & {
  tools: string;
  /** The N of version 1.N. */
  version: number;
  standard: Set<string>;
  /** The compiled file of each standard package that has been needed so far. */
  compiled: Map<string, string>;
};

/** The harness uses generics, which came with Go 1.18. */
const OLDEST_VERSION = 18;
/** Without a C compiler's help, and with no download of another version. */
const GO_SETTINGS = ["CGO_ENABLED=0", "GOTOOLCHAIN=local", "GOFLAGS="];

const askGo = (program: string, ...args: string[]) => ask("/usr/bin/env", ...GO_SETTINGS, program, ...args);

export const GO: NativeLanguage<GoToolchain> = {
  canary: { path: "canary.go", text: CANARY },

  async find() {
    const program = commandOf("go");
    const [[folder, version], standard] = await Promise.all([
      askGo(program, "env", "GOTOOLDIR", "GOVERSION"),
      askGo(program, "list", "std"),
    ]);
    const tools = realpathSync(folder);
    const minor = Number(/1\.(\d+)/.exec(version)?.[1]);
    return {
      program,
      tools,
      version: minor,
      standard: new Set(standard),
      compiled: new Map(),
      visible: [tools],
    };
  },

  async build(workspace) {
    const { layout, toolchain, limits } = workspace;
    const packages = packagesOf(layout, toolchain.standard);
    if ("kind" in packages) return packages;
    const library = await compiledLibrary(toolchain, packages);
    const places = [...library, ...packages.map(({ importPath }, index) => [importPath, `${index}.a`])];
    const version = Math.min(
      Math.max(languageVersionOf(layout) ?? Infinity, OLDEST_VERSION),
      toolchain.version,
    );
    const compile = [
      join(toolchain.tools, "compile"),
      "-importcfg",
      "imports",
      `-lang=go1.${version}`,
      "-pack",
    ];
    const link = [join(toolchain.tools, "link"), "-importcfg", "imports", "-s", "-w", "-o", PROGRAM];
    const compiled = await workspace.compile({
      commands: [
        ...packages.map(({ importPath, files }, index) =>
          [compile, "-p", importPath, "-o", `${index}.a`, Object.keys(files)].flat(),
        ),
        [...link, `${packages.length - 1}.a`],
      ],
      files: Object.assign(
        { imports: places.map(([name, path]) => `packagefile ${name}=${path}\n`).join("") },
        ...packages.map(({ files }) => files),
      ),
      product: PROGRAM,
      env: { GOMAXPROCS: "2" },
      visible: library.map(([, path]) => path),
      error: /(?<=^\S.*\.go:\d+:(?:\d+:)? )\S.*/m,
    });
    if ("kind" in compiled) return compiled;
    return binary(workspace, compiled.made, {
      env: { GOMAXPROCS: "2", GOMEMLIMIT: `${heapMegabytes(limits)}MiB` },
    });
  },
};

/** Only names from Go's own list are passed to it, so nothing of a learner's is run or read outside the sandbox. */
async function compiledLibrary(toolchain: GoToolchain, packages: GoPackage[]): Promise<string[][]> {
  const { program, standard, compiled } = toolchain;
  const needed = packages.flatMap(({ imports }) => imports).filter((name) => standard.has(name));
  const missing = needed.filter((name) => !compiled.has(name));
  if (missing.length > 0) {
    for (const line of await askGo(
      program,
      "list",
      "-export",
      "-deps",
      "-f",
      "{{.ImportPath}} {{.Export}}",
      ...missing,
    )) {
      const [name, path] = line.split(/ (.*)/);
      compiled.set(name, path ? realpathSync(path) : "");
    }
  }
  // The package `unsafe` has no file.
  return [...compiled].filter(([, path]) => path !== "");
}
