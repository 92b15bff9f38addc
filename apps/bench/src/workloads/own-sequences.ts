import { bundleFile } from "@orecart/loader";
import { causeOf } from "@orecart/messages";
import { nameOf, pathOf } from "../contenders.ts";
import { MeasuringProcess, onEachCore } from "../measure/measuring-process.ts";
import type { Workload } from "./input.ts";

/** A workload for each file. Its code runs only in other processes, since it may never end. */
export function ownSequences(files: string[], timeoutSeconds: number): Promise<Workload[]> {
  return onEachCore([...new Set(files.map(pathOf))], async (file) => {
    try {
      const source = await bundleFile(file);
      const found = await MeasuringProcess.use(timeoutSeconds, (process) => process.ask("survey", source));
      const description = found.cases.length > 1 ? "your sequences" : "your sequence";
      return { name: nameOf(file, files), description, source, ...found };
    } catch (error) {
      throw new Error(`cannot use the workload ${file}: ${causeOf(error)}`);
    }
  });
}
