import { counted } from "@orecart/messages";
import { isTestName } from "../program/index.ts";
import type { Claim, Item, Learner, Task } from "./learner.ts";
import { holdsCode } from "./names.ts";

type Claimed = { item: Item; claim: Claim };

/** One learner for each id and name, with the files of their last attempt that has code. */
export function platformLearners(claimed: readonly Claimed[], task: Task): Learner[] {
  const learners = gathered(claimed, ({ id, name }) => `${id}/${name}`);
  return learners.map((entries) => lastAttempt(entries, task));
}

function gathered(claimed: readonly Claimed[], keyOf: (claim: Claim) => string): Claimed[][] {
  const groups = new Map<string, Claimed[]>();
  for (const entry of claimed) {
    const key = keyOf(entry.claim);
    if (!groups.get(key)?.push(entry)) groups.set(key, [entry]);
  }
  return [...groups.values()];
}

function lastAttempt(entries: Claimed[], task: Task): Learner {
  const attempts = gathered(entries, ({ attempt = "" }) => attempt);
  const timeOf = ([{ claim }]: Claimed[]) => claim.time ?? "";
  const isOrdered = attempts.every(timeOf);
  if (isOrdered) attempts.sort((a, b) => (timeOf(a) < timeOf(b) ? -1 : 1));
  const hasCode = ({ item, claim }: Claimed) => {
    const files = item.files.filter(({ path }) => !isTestName(path || (claim.path ?? "")));
    return !claim.isReceipt && holdsCode({ ...item, files }, task);
  };
  const coded = attempts.filter((attempt) => attempt.some(hasCode));
  const last = coded.at(-1) ?? attempts[attempts.length - 1];

  const handedIn = last.filter(({ claim }) => !claim.isReceipt);
  const files = (handedIn.length > 0 ? handedIn : last).flatMap(({ item, claim }) =>
    item.files.map((file) => ({
      ...file,
      holder: item.label,
      path: [claim.path, file.path].filter(Boolean).join("/") || (item.isFolder ? "" : item.name),
      alias: item.isFolder ? undefined : claim.alias,
    })),
  );
  const { name, id, note, time, isMarkedLate } = last[0].claim;
  const notes = note ? [note] : [];
  if (attempts.length > 1) {
    const which = last === attempts.at(-1) ? "the last" : "the last with code";
    const doubt = isOrdered ? "" : " as they are listed, since their dates could not be read";
    notes.push(`${which} of ${counted(attempts.length, "attempt")}${doubt}`);
  }
  const firstTime = coded.length > 1 ? coded[0][0].claim.time : undefined;
  return { name, id, files, notes, time, firstTime, isMarkedLate };
}
