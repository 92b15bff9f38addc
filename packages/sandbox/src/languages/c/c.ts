import { existsSync, realpathSync } from "node:fs";
import { basename, join, posix, resolve } from "node:path";
import { KERNEL_SLACK, SYSTEM_PATH } from "../../confine/launch.ts";
import { ask, commandOf, type Toolchain, within } from "../../confine/toolchain.ts";
import { faultOfExcess } from "../../native/faults.ts";
import { binary, PROGRAM } from "../../native/launcher.ts";
import { finished } from "../../native/sessions.ts";
import type { NativeLanguage } from "../../native/workspace.ts";
import { languageOf } from "../../program/languages.ts";
import type { SourceFile } from "../../program/program.ts";
import type { Prepared } from "../../runtime.ts";
import C_CANARY from "./canary.c?raw";
import CPP_CANARY from "./canary.cpp?raw";
import HARNESS from "./harness.c?raw";

/** The files that the compiler is given. */
const SOURCE = /\.(?:c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|inc|inl|tpp)$/i;
/** The source files that are headers, and so are not compiled by themselves. */
const HEADER = /\.h\w*$/i;
/** A file that matches this is a program of its own. */
const MAIN = /\bmain\s*\(/;

/** Matches a `main` that returns nothing, and so leaves its exit code to chance. */
const VOID_MAIN = /\bvoid\s+main\s*\(/;

/** The file that is linked into every solution in C, C++ and Rust, and what the linker must be told for it. */
export const C_HARNESS = { files: { "harness.c": HARNESS }, linking: ["-Wl,--wrap=main", "-ldl"] };

export const C = compiledBy(["gcc", "cc", "clang"], "c", [], { path: "canary.c", text: C_CANARY });
export const CPP = compiledBy(["g++", "c++", "clang++"], "c++", ["-std=gnu++2b"], {
  path: "canary.cpp",
  text: CPP_CANARY,
});

function compiledBy(
  commands: string[],
  language: string,
  flags: string[],
  canary: SourceFile,
): NativeLanguage {
  return {
    canary,
    find: () => findCompiler(commandOf(...commands)),
    async build(workspace) {
      const { layout, toolchain, limits } = workspace;
      const files = layout.files(SOURCE);
      const folders = new Set(
        Object.keys(files).flatMap((path) => (HEADER.test(path) ? posix.dirname(path) : [])),
      );
      const command = [
        [toolchain.program, "-O2", "-w", "-s", "-pthread", "-o", PROGRAM, "-x", "c", "harness.c"],
        [
          ...(limits.isOnlineJudge ? ["-DONLINE_JUDGE"] : []),
          ...(limits.contest ? ["-DORECART_NO_INPUT_RULE"] : []),
        ],
        [...flags, ...[...folders].flatMap((folder) => ["-iquote", folder])],
        [
          "-x",
          language,
          ...unitsOf(layout.entry, files, limits.contest !== undefined),
          "-lm",
          ...C_HARNESS.linking,
        ],
      ].flat();
      const compiled = await workspace.compile({
        commands: [command],
        files: { ...files, ...C_HARNESS.files },
        product: PROGRAM,
      });
      if ("kind" in compiled) return compiled;
      if (staticBytesOf(compiled.made[PROGRAM]) > limits.memory + KERNEL_SLACK) {
        const fault = faultOfExcess("memory", { seconds: 0, memory: limits.memory });
        return { start: async () => finished({ output: "", work: 0, fault }), dispose() {} };
      }
      const program = binary(workspace, compiled.made);
      return VOID_MAIN.test(files[layout.entry]) ? blamingVoidMain(program) : program;
    },
  };
}

/** What a 64-bit ELF file takes when it is loaded. The kernel refuses one that is too large with SIGSEGV. */
function staticBytesOf(program: string | Uint8Array): number {
  const file = Buffer.from(program);
  const [first, size, count] = [
    Number(file.readBigUInt64LE(32)),
    file.readUInt16LE(54),
    file.readUInt16LE(56),
  ];
  const segments = Array.from({ length: count }, (_, index) => first + index * size);
  const isLoaded = (at: number) => file.readUInt32LE(at) === 1;
  return segments.filter(isLoaded).reduce((sum, at) => sum + Number(file.readBigUInt64LE(at + 40)), 0);
}

function blamingVoidMain(program: Prepared): Prepared {
  return {
    ...program,
    async start(setup, work) {
      const session = await program.start(setup, work);
      const { fault, exit = 0 } = session.started;
      // From 128 on, it was ended by a signal.
      if (fault?.kind === "runtime-error" && exit > 0 && exit < 128)
        fault.message += "; void main leaves the exit code to chance, so write int main";
      return session;
    },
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
 * every file would fail, because a folder may hold other programs too. In a contest it holds one, so with `takesAll`
 * only those with another `main` are left out.
 */
function unitsOf(entry: string, files: Record<string, string>, takesAll: boolean): string[] {
  const stem = (path: string) => posix.parse(path).name;
  const included = new Set<string>();
  const isPart = (path: string) =>
    takesAll && languageOf(path) === languageOf(entry) && !MAIN.test(files[path]);
  const reached = new Set([entry, ...Object.keys(files).filter(isPart)]);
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
