/** Runs solutions as real processes, on the toolchains of this machine. */
import { shortened } from "@orecart/messages";
import { languageOf } from "../../candidates/languages.ts";
import type { Runtime } from "../runtime.ts";
import { runConfined } from "./confine/confined.ts";
import type { Confinement } from "./confine/launch.ts";
import { LONGEST_MESSAGE } from "./faults.ts";
import { C, CPP } from "./languages/c.ts";
import { NODE } from "./languages/node.ts";
import { PYTHON } from "./languages/python.ts";
import { RUST } from "./languages/rust.ts";
import { ScratchLayout } from "./layout.ts";
import { COMPILING, type NativeLimits } from "./limits.ts";
import type { Toolchain } from "./toolchain.ts";
import { type NativeLanguage, Workspace } from "./workspace.ts";

/** Keyed by the names in candidates/languages.ts, which decides the language of a file. */
const NATIVE_LANGUAGES: Readonly<Record<string, NativeLanguage | undefined>> = {
  JavaScript: NODE,
  Python: PYTHON,
  Rust: RUST,
  C,
  "C++": CPP,
};

export type NativeOptions = { confinement: Confinement; limits: NativeLimits; packages?: string };

export function nativeRuntime({ confinement, limits, packages }: NativeOptions): Runtime {
  const toolchains = new Map<NativeLanguage, Promise<Toolchain | Error>>();

  function toolchainOf(language: NativeLanguage): Promise<Toolchain | Error> {
    const found =
      toolchains.get(language) ?? findWorking(language, confinement).catch((error: Error) => error);
    toolchains.set(language, found);
    return found;
  }

  return {
    async prepare(program, entry, declared) {
      const name = languageOf(program.files[entry].path)?.name ?? "JavaScript";
      const language = NATIVE_LANGUAGES[name] as NativeLanguage;
      const toolchain = await toolchainOf(language);
      if (toolchain instanceof Error) {
        const cause = shortened(toolchain.message.trim().replace(/\s+/g, " "), LONGEST_MESSAGE);
        return { kind: "judge-error", message: `cannot run ${name}: ${cause}` };
      }
      const workspace = new Workspace(confinement, limits, toolchain, new ScratchLayout(program, entry));
      const start = await language.build(workspace, { declared, packages });
      return typeof start === "function" ? { start, dispose() {} } : start;
    },
  };
}

/** Finds a toolchain and tries it in the sandbox, so that a broken one is not reported as the learner's fault. */
async function findWorking(language: NativeLanguage, confinement: Confinement): Promise<Toolchain> {
  const toolchain = await language.find();
  const { program, visible, env } = toolchain;
  const trial = { command: [program, "--version"], files: {}, visible, env, ...COMPILING };
  const turn = await runConfined(confinement, trial, COMPILING);
  if ("exit" in turn && turn.exit === 0) return toolchain;
  throw new Error(`${program} does not start in the sandbox: ${turn.stderr}`);
}
