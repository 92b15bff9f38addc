import { counted } from "@orecart/messages";
import { isTestName } from "@orecart/sandbox/program";
import { holdsCode } from "./items.ts";
import type { Item, Learner, Origin } from "./learner.ts";

type Upload = { item: Item; origin: Origin };

/** One learner for each id and name, with the files of their last attempt that has code. */
export function platformLearners(uploads: readonly Upload[]): Learner[] {
  return grouped(uploads, ({ id, name }) => `${id}/${name}`).map(learnerOf);
}

function grouped(uploads: readonly Upload[], keyOf: (origin: Origin) => string): Upload[][] {
  const groups = new Map<string, Upload[]>();
  for (const upload of uploads) {
    const key = keyOf(upload.origin);
    const group = groups.get(key) ?? [];
    group.push(upload);
    groups.set(key, group);
  }
  return [...groups.values()];
}

function learnerOf(uploads: Upload[]): Learner {
  const attempts = grouped(uploads, ({ attempt = "" }) => attempt);
  const timeOf = ([{ origin }]: Upload[]) => origin.time ?? "";
  const { name, id, note } = uploads[0].origin;
  const notes = note ? [note] : [];
  if (attempts.length > 1 && !attempts.every(timeOf)) {
    // Any of them may be the last, so each is judged, in a folder of its own.
    const files = attempts.flatMap((attempt, at) => filesOf(attempt, `attempt ${at + 1}`));
    notes.push(`all ${attempts.length} attempts count, since their dates could not be read`);
    return { name, id, files, notes };
  }

  attempts.sort((a, b) => (timeOf(a) < timeOf(b) ? -1 : 1));
  const withCode = attempts.filter((attempt) => attempt.some(hasCode));
  const last = withCode.at(-1) ?? attempts[attempts.length - 1];
  if (attempts.length > 1) {
    const which = last === attempts.at(-1) ? "the last" : "the last with code";
    notes.push(`${which} of ${counted(attempts.length, "attempt")}`);
  }
  const { time, isMarkedLate } = last[0].origin;
  const firstTime = withCode.length > 1 ? withCode[0][0].origin.time : undefined;
  return { name, id, files: filesOf(last), notes, time, firstTime, isMarkedLate };
}

function hasCode({ item, origin }: Upload): boolean {
  const files = item.files.filter(({ path }) => !isTestName(path || (origin.path ?? "")));
  return !origin.isReceipt && holdsCode({ ...item, files });
}

function filesOf(attempt: Upload[], folder = ""): Learner["files"] {
  const handedIn = attempt.filter(({ origin }) => !origin.isReceipt);
  return (handedIn.length > 0 ? handedIn : attempt).flatMap(({ item, origin }) =>
    item.files.map((file) => ({
      ...file,
      holder: item.label,
      path: [folder, origin.path, file.path].filter(Boolean).join("/") || (item.isFolder ? "" : item.name),
      originalPath: item.isFolder ? undefined : origin.originalPath,
    })),
  );
}
