import type { Learner } from "./learner.ts";
import { isAfter } from "./options.ts";

/** Whether the attempt that counts was late. `late` is unset where the download does not tell. */
export function latenessOf(learner: Learner, due: string): { late?: "yes" | "no"; note?: string } {
  const { time, firstTime, isMarkedLate } = learner;
  const isLate = time ? isAfter(time, due) : isMarkedLate;
  if (!isLate) return isLate === undefined ? {} : { late: "no" };
  if (!time) return { late: "yes" };
  const earlier = firstTime && !isAfter(firstTime, due) ? ", after an attempt that was on time" : "";
  return { late: "yes", note: `handed in at ${time.replace("T", " ")}${earlier}` };
}
