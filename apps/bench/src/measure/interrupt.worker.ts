// Interrupts the main thread again and again in the middle of its work. Only the inspector can do that, and only
// from another thread.
import { Session } from "node:inspector/promises";
import { parentPort, workerData } from "node:worker_threads";
import { seededRandom } from "@orecart/core/puzzle";

const meanGapMilliseconds: number = workerData;
const session = new Session();
session.connectToMainThread();
const random = seededRandom(1);
const neverChanged = new Int32Array(new SharedArrayBuffer(4));
// A thread that only awaits the inspector's reply would otherwise end.
parentPort?.ref();

for (let count = 1; ; count++) {
  await session.post("Runtime.evaluate", { expression: "orecartInterrupt()" });
  if (count === 1) parentPort?.postMessage("ready");
  // A timer cannot wait for less than a millisecond. Uneven gaps keep the interrupts out of step with the work.
  Atomics.wait(neverChanged, 0, 0, meanGapMilliseconds * (0.5 + random()));
}
