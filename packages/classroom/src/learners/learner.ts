import type { Layout } from "./options.ts";
import { isAfter } from "./options.ts";

/** A file of a class download. Only those worth reading have `text`; `problem` says why one could not be had. */
export type ClassFile = { label: string; text?: string; problem?: string; isBinary?: boolean };

/** The files under one path. Each label is `root` or begins with it, and an empty folder's ends in a slash. */
export type Download = { root: string; files: ClassFile[] };

/** What is known about a download before it is read. */
export type Assignment = {
  /** The layout that the user named. Without it, the layout is detected. */
  layout?: Layout;
  /** The solution's function, after which anyone may name their file. */
  entry?: string;
  /** Whether the gradebook has a person of this name or id. */
  isOnRoster?(name: string): boolean;
  /** In a contest everyone may send any number of entries, each a file that stands alone. */
  isContest?: boolean;
};

/** When work was handed in, as far as the platform tells. `time` is ISO 8601, with a zone only if that is known. */
export type HandIn = {
  time?: string;
  isMarkedLate?: boolean;
  /** In place of `time`: a text that has no reading, or several. */
  unclearTime?: { text: string; readings: string[] };
};

/** `path` is relative to the learner, and `holder` is the label of the item in which they handed the file in. */
export type LearnerFile = ClassFile & {
  path: string;
  holder: string;
  /** The path as the learner wrote it, if the platform may have changed it. */
  originalPath?: string;
};

/** One learner, with the files of the attempt that counts. */
export type Learner = HandIn & {
  name: string;
  id: string;
  files: LearnerFile[];
  notes: string[];
  /** The time of the first attempt with code, if it is not the one that counts. */
  firstTime?: string;
  /** The path of the file to run, if something says so. */
  entry?: string;
};

/** `path` is relative to the item that holds the file, and empty if the file is the item itself. */
export type ItemFile = ClassFile & { path: string; isCode: boolean; isSolution: boolean };

/** A file, folder or archive in a download. An archive counts as a folder. */
export type Item = { name: string; label: string; isFolder: boolean; files: ItemFile[] };

/** What a learning platform's name for an item says about who sent it. */
export type Origin = HandIn & {
  name: string;
  id: string;
  /** The id that the institution gave the person, where the platform's own is of no use in its gradebook. */
  institutionId?: string;
  /** If the name does not show where the id begins, the longer ids that it could stand for. */
  longerIds?: string[];
  /** Whether digits at the end of the name may have run together with the id. */
  isIdJoined?: boolean;
  /** Whether the platform hides who this is. */
  isAnonymous?: boolean;
  /** The name that the learner gave the file, if the platform put its own in front. */
  path?: string;
  originalPath?: string;
  /** The same for all the items of one attempt. */
  attempt?: string;
  /** Whether this is the platform's own record of an attempt, and not the learner's work. */
  isReceipt?: boolean;
  note?: string;
};

/** Given every item in a folder, returns a function that reads the name of any one of them. */
export type Platform = (items: readonly Item[]) => (name: string) => Origin | undefined;

/** The items of the folder `label`. Each belongs to a learner of its own, or with `isProject` all to the same one. */
export type Level = {
  layout: Layout;
  label: string;
  items: readonly Item[];
  originOf?: ReturnType<Platform>;
  isProject?: boolean;
  /** Whether these items lie beside the class, whose layout is the one to report. */
  isAside?: boolean;
  /** A sentence for the summary, about folders that evidence had to settle. */
  remark?: string;
};

/** Whether the attempt that counts was late. `late` is unset where the download does not tell. */
export function latenessOf(learner: Learner, due: string): { late?: "yes" | "no"; note?: string } {
  const { time, firstTime, isMarkedLate, unclearTime } = learner;
  if (unclearTime) {
    const { text, readings } = unclearTime;
    const days = new Set(readings.map((each) => each.replace(/T.*/, "")));
    const late = readings.filter((each) => isAfter(each, due)).length;
    if (days.size === 1 && late === 0) return { late: "no" };
    const doubt =
      days.size > 1
        ? `could be ${[...days].join(" or ")}`
        : days.size === 1
          ? "gives no hour"
          : "cannot be read";
    return {
      late: late > 0 && late === readings.length ? "yes" : undefined,
      note: `the time ${text} ${doubt}`,
    };
  }
  const isLate = time ? isAfter(time, due) : isMarkedLate;
  if (!isLate) return isLate === undefined ? {} : { late: "no" };
  if (!time) return { late: "yes" };
  const earlier = firstTime && !isAfter(firstTime, due) ? ", after an attempt that was on time" : "";
  return { late: "yes", note: `handed in at ${time.replace("T", " ")}${earlier}` };
}
