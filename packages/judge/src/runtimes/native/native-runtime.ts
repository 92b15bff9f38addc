/** Runs solutions as real processes, on the toolchains of this machine. */
import { shortened } from "@orecart/messages";
import { languageOf } from "../../candidates/languages.ts";
import type { Runtime } from "../runtime.ts";
import type { Confinement } from "./confine/launch.ts";
import { LONGEST_MESSAGE } from "./faults.ts";
import { C, CPP } from "./languages/c.ts";
import { GO } from "./languages/go.ts";
import { JAVA } from "./languages/java.ts";
import { NODE } from "./languages/node.ts";
import { PYTHON } from "./languages/python.ts";
import { RUST } from "./languages/rust.ts";
import { ScratchLayout } from "./layout.ts";
import { NATIVE_MEMORY, type NativeLimits } from "./limits.ts";
import { Spares } from "./sandbox.ts";
import type { Toolchain } from "./toolchain.ts";
import { type NativeLanguage, Workspace } from "./workspace.ts";

/** Keyed by the names in candidates/languages.ts, which decides the language of a file. */
const NATIVE_LANGUAGES: Readonly<Record<string, NativeLanguage>> = {
  JavaScript: NODE,
  Python: PYTHON,
  Java: JAVA,
  Go: GO,
  Rust: RUST,
  C,
  "C++": CPP,
};

const TRIAL = { input: "19 23", printed: "42" };

/** The toolchains that have passed their trial on this thread, by all that decides which is found. */
const working = new Map<string, Toolchain>();

export type NativeOptions = { confinement: Confinement; limits: NativeLimits; packages?: string };

export function nativeRuntime({ confinement, limits, packages }: NativeOptions): Runtime {
  const spares = new Spares();
  const failures = new Map<string, Error>();

  async function toolchainOf(name: string): Promise<Toolchain | Error> {
    const key = JSON.stringify([name, confinement, process.env.PATH]);
    try {
      if (!working.has(key) && !failures.has(key))
        working.set(key, await findWorking(NATIVE_LANGUAGES[name], confinement));
    } catch (error) {
      failures.set(key, error as Error);
    }
    return working.get(key) ?? (failures.get(key) as Error);
  }

  return {
    async prepare(program, entry, declared) {
      const name = languageOf(program.files[entry].path)?.name ?? "JavaScript";
      const toolchain = await toolchainOf(name);
      if (toolchain instanceof Error) {
        const cause = shortened(toolchain.message.trim().replace(/\s+/g, " "), LONGEST_MESSAGE);
        return { kind: "judge-error", message: `cannot run ${name}: ${cause}` };
      }
      const workspace = new Workspace(
        confinement,
        limits,
        toolchain,
        new ScratchLayout(program, entry),
        spares,
      );
      return NATIVE_LANGUAGES[name].build(workspace, { declared, packages });
    },
  };
}

/** Finds a toolchain and tries a right program on it, so that a broken one is not taken for the learner's fault. */
async function findWorking(language: NativeLanguage, confinement: Confinement): Promise<Toolchain> {
  const toolchain = await language.find();
  const failed = (cause: string) => new Error(`a right program fails on ${toolchain.program}: ${cause}`);
  const layout = new ScratchLayout({ files: [language.trial] }, 0);
  const limits = { memory: NATIVE_MEMORY, seconds: 60 };
  const prepared = await language.build(
    new Workspace(confinement, limits, toolchain, layout, new Spares()),
    {},
  );
  if ("kind" in prepared) throw failed(prepared.message);
  try {
    const setup = { input: TRIAL.input, own: [], args: [], isMain: true, output: LONGEST_MESSAGE };
    const session = await prepared
      .start(setup, 1)
      .catch((error: Error) => Promise.reject(failed(error.message)));
    await session.close();
    const { fault, output } = session.started;
    if (fault || output.trim() !== TRIAL.printed) throw failed(fault?.message ?? `it printed “${output}”`);
    return toolchain;
  } finally {
    await prepared.dispose();
  }
}
