import type { Layout } from "../layouts/index.ts";

/** A file of a class download. Only those worth reading have `text`; `problem` says why one could not be had. */
export type ClassFile = { label: string; text?: string; problem?: string; isBinary?: boolean };

/** The files under one path. Each label is `root` or begins with it, and an empty folder's ends in a slash. */
export type Download = { root: string; files: ClassFile[] };

/** What the people in a download were asked to hand in. */
export type Task = {
  isSolution(file: ClassFile): boolean;
  /** By its name alone: whether a file could be a solution or part of one. */
  isCode(path: string): boolean;
  /** The solution's function, after which anyone may name their file. */
  entry?: string;
  /** Everyone may send any number of entries, each a file that stands alone. */
  isContest?: boolean;
};

/** When work was handed in, as far as the platform tells. `time` is ISO 8601, with a zone only if that is known. */
export type Handing = { time?: string; isMarkedLate?: boolean };

/** One learner's files that count. Each `path` is relative to the learner, and `holder` is its folder's label. */
export type Learner = Handing & {
  name: string;
  id: string;
  /** `alias` is the path as the learner wrote it, if the platform may have changed it. */
  files: (ClassFile & { path: string; holder: string; alias?: string })[];
  notes: string[];
  /** The time of the first attempt with code, if it is not the one that counts. */
  firstTime?: string;
};

/** A file or folder at the level where a download has one for each learner or attempt. */
export type Item = {
  name: string;
  label: string;
  isFolder: boolean;
  /** A folder's files, with their paths inside it, or the one file with an empty path. */
  files: (ClassFile & { path: string })[];
};

/** What a learning platform's name for an item says. */
export type Claim = Handing & {
  name: string;
  id: string;
  /** The name that the learner gave the file, if the platform put its own in front. */
  path?: string;
  alias?: string;
  /** The same for all the items of one attempt. */
  attempt?: string;
  /** The platform's own note of an attempt, which is no submission. */
  isReceipt?: boolean;
  note?: string;
};

/** Given every item at one level, says whose the item of a name is. */
export type Platform = (items: readonly Item[]) => (name: string) => Claim | undefined;

/** Items of the folder `label` that are each a learner's, or with `isProject` all one learner's. */
export type Level = {
  layout: Layout;
  label: string;
  items: readonly Item[];
  claimOf?: ReturnType<Platform>;
  isProject?: boolean;
  /** Found beside a class, whose layout is the one to report. */
  isAside?: boolean;
  /** How these folders were read, where they could be read in another way. */
  reading?: string;
};
