import { readFileSync } from "node:fs";
import { decodeText } from "@orecart/core/text";
import { type Bundle, bundleFile } from "@orecart/loader";
import { causeOf } from "@orecart/messages";
import type { Identity, Rejection } from "@orecart/report/bench";
import type { Contender } from "./contenders.ts";
import { onEachCore } from "./each-core.ts";
import { Failure } from "./trial/protocol.ts";
import { TrialProcess } from "./trial/trial-process.ts";

export type Exam = {
  /** The functions that a file may define without exporting them. */
  declared: readonly string[];
  /** Loads the file and checks it. It throws a `Failure` if that goes wrong. */
  sit(bundle: Bundle, process: TrialProcess): Promise<Omit<Contender, "identity">>;
};

/** Bundles each variant once, and checks it on every input of its kind, whatever is going to be timed. */
export async function admit(variants: (Identity & { file: string })[], exam: Exam, timeoutSeconds: number) {
  const outcomes = await onEachCore(variants, async (identity): Promise<Contender | Rejection> => {
    try {
      const bundle = await bundleFile(identity.file, notImported(exam.declared, identity.file));
      return {
        identity,
        ...(await TrialProcess.use(timeoutSeconds, (process) => exam.sit(bundle, process))),
      };
    } catch (error) {
      return {
        ...identity,
        ...(error instanceof Failure ? error.fault : { status: "error", message: causeOf(error) }),
      };
    }
  });
  return {
    admitted: outcomes.filter((outcome) => "entry" in outcome),
    rejected: outcomes.filter((outcome) => "status" in outcome),
  };
}

/** A file that imports the library's `oreRun` and exports a wrapper must be timed on the wrapper. */
function notImported(names: readonly string[], file: string): string[] {
  const lists = decodeText(readFileSync(file)).matchAll(
    /\bimport\b([^;"'()]*)\bfrom\b|\{([^{}]*)\}\s*=\s*require\b/g,
  );
  const imported = [...lists].flatMap(([, a, b]) => (a ?? b).match(/[\w$]+(?=\s*(?:[,}]|$))/g) ?? []);
  return names.filter((name) => !imported.includes(name));
}
