import { type Bundle, bundleFile } from "@orecart/loader";
import { causeOf } from "@orecart/messages";
import type { Identity, Rejection } from "@orecart/report/bench";
import type { Contender } from "./contenders.ts";
import { MeasuringProcess, onEachCore } from "./measure/measuring-process.ts";
import { Failure } from "./measure/protocol.ts";

export type AdmissionTest = {
  /** The functions that a file may define without exporting them. */
  declared: readonly string[];
  /** Loads the file and checks it. It throws a `Failure` if that goes wrong. */
  check(bundle: Bundle, process: MeasuringProcess): Promise<Omit<Contender, "identity">>;
};

/** Bundles each variant once, and checks it on every input of its kind, whatever is going to be timed. */
export async function admit(
  variants: (Identity & { file: string })[],
  test: AdmissionTest,
  timeoutSeconds: number,
) {
  const outcomes = await onEachCore(variants, async (identity): Promise<Contender | Rejection> => {
    try {
      const bundle = await bundleFile(identity.file, test.declared);
      return {
        identity,
        ...(await MeasuringProcess.use(timeoutSeconds, (process) => test.check(bundle, process))),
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
