import { poolFor } from "@orecart/pipeline/pool";

export const SCORE_WORKER = new URL("./score.worker.js", import.meta.url);

/** A smaller file is most likely one input, which needs no worker. */
const LEAST_BYTES = 1 << 14;

/** Starts a worker if the first argument looks like many inputs. The arguments are not parsed yet, and a wrong guess costs only time. */
export function startWorkerEarly(args: readonly string[]): void {
  // These flags may choose another pool, or none.
  if (args.some((arg) => /^-(?:[pwh]|-(?:puzzle|workers|help))/.test(arg))) return;
  try {
    const stats = process.getBuiltinModule("node:fs").statSync(args[0]);
    if (stats.isDirectory() || stats.size >= LEAST_BYTES) poolFor(SCORE_WORKER, false, 1).startThread();
  } catch {
    // The command says what is wrong with the argument.
  }
}
