import { counted } from "@orecart/messages";
import type { Claim, Item, Learner } from "./learner.ts";

export type Claimed = { item: Item; claim: Claim };

/** One learner for each id and name, with the files of their last attempt. */
export function platformLearners(claimed: readonly Claimed[]): Learner[] {
  const byLearner = new Map<string, Claimed[]>();
  for (const entry of claimed) {
    const key = `${entry.claim.id}/${entry.claim.name}`;
    const entries = byLearner.get(key) ?? [];
    byLearner.set(key, entries);
    entries.push(entry);
  }
  return [...byLearner.values()].map(lastAttempt);
}

function lastAttempt(entries: Claimed[]): Learner {
  const attempts = [...new Set(entries.map(({ claim }) => claim.attempt ?? ""))].sort();
  const last = entries
    .filter(({ claim }) => (claim.attempt ?? "") === attempts.at(-1))
    .sort((a, b) => (b.claim.upload ?? 0) - (a.claim.upload ?? 0));
  const handedIn = last.filter(({ claim }) => !claim.isReceipt);
  const files = (handedIn.length > 0 ? handedIn : last).flatMap(({ item, claim }) =>
    item.files.map((file) => ({
      ...file,
      holder: item.label,
      upload: claim.upload,
      path: [claim.path, file.path].filter(Boolean).join("/") || (item.isFolder ? "" : item.name),
    })),
  );
  const { name, id, note } = last[0].claim;
  const notes = note ? [note] : [];
  if (attempts.length > 1) notes.push(`the last of ${counted(attempts.length, "attempt")}`);
  return { name, id, files, notes };
}
