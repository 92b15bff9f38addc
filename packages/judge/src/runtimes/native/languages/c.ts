import { existsSync, realpathSync } from "node:fs";
import { basename, join, posix, resolve } from "node:path";
import type { Prepared } from "../../runtime.ts";
import { SYSTEM_PATH } from "../confine/launch.ts";
import { finished } from "../sessions.ts";
import { ask, commandOf, type Toolchain, within } from "../toolchain.ts";
import type { NativeLanguage, Workspace } from "../workspace.ts";
import { ANY_NAME_C } from "./any-name.ts";

/** The files that the compiler is given. */
const SOURCE = /\.(?:c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|inc|inl|tpp)$/i;
/** The source files that are headers, and so are not compiled by themselves. */
const HEADER = /\.h\w*$/i;
/** A file that matches this is a program of its own. */
const MAIN = /\bmain\s*\(/;

export const C = compiledBy(["gcc", "cc", "clang"], "c", []);
export const CPP = compiledBy(["g++", "c++", "clang++"], "c++", ["-std=gnu++2b"]);

function compiledBy(commands: string[], language: string, flags: string[]): NativeLanguage {
  return {
    find: () => findCompiler(commandOf(...commands)),
    async build(workspace) {
      const files = workspace.layout.files(SOURCE);
      const folders = new Set(
        Object.keys(files).flatMap((path) => (HEADER.test(path) ? posix.dirname(path) : [])),
      );
      const command = [
        [
          workspace.toolchain.program,
          "-O2",
          "-w",
          "-s",
          "-pthread",
          "-o",
          "program",
          "-x",
          "c",
          "any-name.c",
        ],
        [...flags, ...[...folders].flatMap((folder) => ["-iquote", folder])],
        ["-x", language, ...unitsOf(workspace.layout.entry, files), "-lm", "-ldl"],
      ].flat();
      const program = await workspace.compile([command], { ...files, "any-name.c": ANY_NAME_C });
      return "kind" in program ? program : startBinary(workspace, program);
    },
  };
}

export function startBinary(workspace: Workspace, program: Buffer): Prepared["start"] {
  return async (setup, work) => {
    if (!setup.isMain) return finished({ output: "", work: 0 });
    return finished(
      await workspace
        .run([workspace.layout.relativePath("program"), ...setup.args], { program }, setup)
        .turn(work),
    );
  };
}

/**
 * Finds the compiler's real prefix. The command on PATH may be a wrapper, but GCC always reports that it is
 * installed in PREFIX/lib/gcc/TARGET/VERSION.
 */
async function findCompiler(command: string): Promise<Toolchain> {
  const [[first], [target]] = await Promise.all([
    ask(command, "-print-search-dirs"),
    ask(command, "-dumpmachine"),
  ]);
  const [, installed] = /^install: (.*)/.exec(first) ?? [];
  const prefix = installed ? resolve(installed, "../../../..") : resolve(realpathSync(command), "../..");
  const own = join(prefix, "bin", basename(command));
  return {
    program: existsSync(own) ? own : realpathSync(command),
    visible: ["/usr/include", ...within(prefix, "bin", "include", "lib", "lib64", "libexec", target)],
    env: { PATH: `${join(prefix, "bin")}:${SYSTEM_PATH}` },
  };
}

/**
 * Returns the files to compile: the entry, and the source that goes with each header that it includes. Compiling
 * every file would fail, because a folder may hold other programs too.
 */
function unitsOf(entry: string, files: Record<string, string>): string[] {
  const stem = (path: string) => posix.parse(path).name;
  const included = new Set<string>();
  const reached = new Set([entry]);
  for (const path of reached) {
    for (const [, name] of files[path].matchAll(/^[ \t]*#[ \t]*include[ \t]*"(.+?)"/gm)) {
      included.add(posix.basename(name));
      const sameStem = Object.keys(files).filter(
        (other) => stem(other) === stem(name) && !MAIN.test(files[other]),
      );
      const near = sameStem.filter(
        (other) => posix.dirname(other) === posix.dirname(posix.join(path, "..", name)),
      );
      for (const other of near.some((other) => !HEADER.test(other)) ? near : sameStem) reached.add(other);
    }
  }
  return [...reached].filter(
    (path) => path === entry || !(HEADER.test(path) || included.has(posix.basename(path))),
  );
}
