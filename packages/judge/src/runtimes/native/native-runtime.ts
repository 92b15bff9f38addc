/** Runs solutions as real processes, on the toolchains of this machine. */
import { shortened } from "@orecart/messages";
import { languageOf } from "../../candidates/languages.ts";
import type { Runtime } from "../runtime.ts";
import { runConfined } from "./confine/confined.ts";
import type { Confinement } from "./confine/launch.ts";
import { LONGEST_MESSAGE } from "./faults.ts";
import type { NativeLanguage } from "./languages/language.ts";
import { NATIVE_LANGUAGES } from "./languages/table.ts";
import { Layout } from "./layout.ts";
import { COMPILING, type NativeLimits } from "./limits.ts";
import type { Toolchain } from "./toolchain.ts";
import { Workshop } from "./workshop.ts";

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
      const shop = new Workshop(confinement, limits, toolchain, new Layout(program, entry));
      const start = await language.build(shop, { declared, packages });
      return typeof start === "function" ? { start, dispose() {} } : start;
    },
  };
}

/** A toolchain that does not work in the sandbox must not pass for the learner's fault. */
async function findWorking(language: NativeLanguage, confinement: Confinement): Promise<Toolchain> {
  const toolchain = await language.find();
  const { program, visible, env } = toolchain;
  const trial = { command: [program, "--version"], files: {}, visible, env, ...COMPILING };
  const turn = await runConfined(confinement, trial, COMPILING);
  if ("exit" in turn && turn.exit === 0) return toolchain;
  throw new Error(`${program} does not start in the sandbox: ${turn.stderr}`);
}
