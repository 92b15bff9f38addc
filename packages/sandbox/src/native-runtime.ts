/** Runs solutions as real processes, on the toolchains of this machine. */
import { shortened } from "@orecart/messages";
import type { Confinement } from "./confine/launch.ts";
import type { Toolchain } from "./confine/toolchain.ts";
import { C, CPP } from "./languages/c/c.ts";
import { GO } from "./languages/go/go.ts";
import { JAVA } from "./languages/java/java.ts";
import { NODE } from "./languages/node/node.ts";
import { PYTHON } from "./languages/python/python.ts";
import { RUST } from "./languages/rust/rust.ts";
import { SCRIPT } from "./languages/script/script.ts";
import { LONGEST_MESSAGE } from "./native/faults.ts";
import { ScratchLayout } from "./native/layout.ts";
import { NATIVE_MEMORY, type NativeLimits } from "./native/limits.ts";
import { Spares } from "./native/sandbox.ts";
import { type NativeLanguage, Workspace } from "./native/workspace.ts";
import { languageOf } from "./program/languages.ts";
import type { SourceFile } from "./program/program.ts";
import type { Fault, Runtime } from "./runtime.ts";

/** Keyed by the names in program/languages.ts, which decides the language of a file. */
const NATIVE_LANGUAGES: Readonly<Record<string, NativeLanguage>> = {
  JavaScript: NODE,
  Python: PYTHON,
  Java: JAVA,
  Go: GO,
  Rust: RUST,
  C,
  "C++": CPP,
  "a script": SCRIPT,
};

const CANARY = { input: "19 23", printed: "42" };

/** The toolchains that have been found on this thread, by all that decides which is. */
const found = new Map<string, Toolchain>();
/** Those that have run their canary. */
const working = new WeakSet<Toolchain>();

export type NativeOptions = { confinement: Confinement; limits: NativeLimits; packages?: string };

export function nativeRuntime({ confinement, limits, packages }: NativeOptions): Runtime {
  const spares = new Spares();
  /** What is wrong with each language's toolchain. It is kept only for this run, since it may be mended. */
  const faults = new Map<string, Fault>();

  /** Gives the entry's toolchain to `task`. Whatever either throws is a fault of ours. */
  async function withToolchain<T>(
    { path }: SourceFile,
    task: (language: NativeLanguage, toolchain: Toolchain) => Promise<T>,
  ): Promise<T | Fault> {
    const name = languageOf(path)?.name ?? "a script";
    const isForContest = limits.contest !== undefined;
    const key = JSON.stringify([name, isForContest, confinement, process.env.PATH]);
    try {
      if (faults.has(name)) return faults.get(name) as Fault;
      if (!found.has(key)) found.set(key, await NATIVE_LANGUAGES[name].find(isForContest));
      return await task(NATIVE_LANGUAGES[name], found.get(key) as Toolchain);
    } catch (error) {
      const cause = shortened((error as Error).message.trim().replace(/\s+/g, " "), LONGEST_MESSAGE);
      found.delete(key);
      faults.set(name, {
        kind: "judge-error",
        cause: "no-toolchain",
        message: `cannot run ${name}: ${cause}`,
      });
      return faults.get(name) as Fault;
    }
  }

  return {
    async prepare(program, entry, declared) {
      const layout = new ScratchLayout(program, entry);
      const built = await withToolchain(program.files[entry], async (language, toolchain) => ({
        language,
        toolchain,
      }));
      if ("kind" in built) return built;
      return built.language.build(new Workspace(confinement, limits, built.toolchain, layout, spares), {
        declared,
        packages,
      });
    },
    findOwnFault: (file) =>
      withToolchain(file, async (language, toolchain) => {
        if (!working.has(toolchain)) await runCanary(language, toolchain, confinement);
        working.add(toolchain);
        return undefined;
      }),
  };
}

/** Throws unless a right program works on the toolchain. */
async function runCanary(
  language: NativeLanguage,
  toolchain: Toolchain,
  confinement: Confinement,
): Promise<void> {
  const failed = (cause: string) => new Error(`a right program fails on ${toolchain.program}: ${cause}`);
  const layout = new ScratchLayout({ files: [language.canary] }, 0);
  const limits = { memory: NATIVE_MEMORY, seconds: 60 };
  const prepared = await language.build(
    new Workspace(confinement, limits, toolchain, layout, new Spares()),
    {},
  );
  if ("kind" in prepared) throw failed(prepared.message);
  try {
    const setup = { input: CANARY.input, own: [], args: [], isMain: true, output: LONGEST_MESSAGE };
    const session = await prepared.start(setup, 1);
    await session.close();
    const { fault, output } = session.started;
    if (fault || output.trim() !== CANARY.printed) throw failed(fault?.message ?? `it printed “${output}”`);
  } finally {
    await prepared.dispose();
  }
}
