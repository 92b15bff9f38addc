/** A file of a class download. Only those worth reading have `text`; `problem` says why one could not be had. */
export type ClassFile = { label: string; text?: string; problem?: string; isBinary?: boolean };

/** The files under one path. Each label is `root` or begins with it, and an empty folder's ends in a slash. */
export type Download = { root: string; files: ClassFile[] };

/** One learner's files that count. Each `path` is relative to the learner, and `holder` is its folder's label. */
export type Learner = {
  name: string;
  id: string;
  files: (ClassFile & { path: string; holder: string; upload?: number })[];
  notes: string[];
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
export type Claim = {
  name: string;
  id: string;
  /** The name that the learner gave the file, if the platform put its own in front. */
  path?: string;
  /** Later attempts sort later. */
  attempt?: string;
  /** Among one attempt's files, the higher is the newer. */
  upload?: number;
  /** The platform's own note of an attempt, which is no submission. */
  isReceipt?: boolean;
  note?: string;
};

/** Given every item at one level, says whose each is. */
export type Platform = (items: readonly Item[]) => (item: Item) => Claim | undefined;
