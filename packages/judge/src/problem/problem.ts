/** A problem package as plain data, which every worker can be given. It says where the cases lie, and holds none. */
import { closeSync, openSync, readSync } from "node:fs";
import type { Puzzle } from "@orecart/core/puzzle";
import type { Group, ScoreTree } from "@orecart/grading";

/** A file of the package: one on disk, or a stretch of the nameless file into which an archive was unpacked. */
export type StoredFile = { size: number } & ({ path: string } | { fd: number; offset: number });

/** A program's files, by their paths within it. */
export type ProblemProgram = { name: string; files: { path: string; text: string }[] };

export type ProblemCase = {
  /** Its path below `data`, without an ending, such as `secret/easy/03`. */
  id: string;
  group: string;
  /** Whether a learner may see it. */
  isPublic: boolean;
  input: StoredFile;
  answer: StoredFile;
  /** What the solution finds in its working folder, by name. */
  files: Record<string, StoredFile>;
  args: string[];
  validatorArgs: string[];
};

export type ProblemLimits = {
  /** If it is unset, it is the slowest time of a submission that must be fast enough, by `multiplier`, rounded up to `resolution`. */
  seconds?: number;
  multiplier: number;
  resolution: number;
  /** These three are in bytes. */
  memory?: number;
  output: number;
  code?: number;
  validation: { seconds: number; memory: number };
};

export type Problem = {
  path: string;
  name: string;
  /** The name that `problem.yaml` gives it, in English if it has several. */
  title?: string;
  /** Of all that decides a grade. */
  digest: string;
  isLegacy: boolean;
  isScoring: boolean;
  /** Whether a solution may write files in its working folder. */
  mayWrite: boolean;
  limits: ProblemLimits;
  cases: ProblemCase[];
  groups: Group[];
  scoring: ScoreTree;
  /** Why the package's scores cannot be turned into points, if they cannot. */
  pointsObstacle?: string;
  /** With none, the default validator is used. */
  validators: ProblemProgram[];
  /** The files that are added to every submission, by the code of its language or `default`. */
  included: Record<string, ProblemProgram["files"]>;
  /** Those of the same files that are no code, as they are stored. */
  includedData: Record<string, Record<string, StoredFile>>;
  /** The codes of the languages that are allowed, if not all are. */
  languages?: string[];
  /** Every file under `submissions`, by its path from there. */
  submissions: Record<string, StoredFile>;
  constants: Record<string, string>;
};

/** Returns at most the first `most` bytes of a file. */
export function readStored(file: StoredFile, most = file.size): Buffer {
  const { fd, offset } = "path" in file ? { fd: openSync(file.path, "r"), offset: 0 } : file;
  try {
    const bytes = Buffer.allocUnsafe(Math.min(most, file.size));
    for (let done = 0; done < bytes.length; ) {
      const length = readSync(fd, bytes, done, bytes.length - done, offset + done);
      if (length === 0) throw new Error("a file of the package has changed during the run");
      done += length;
    }
    return bytes;
  } finally {
    if ("path" in file) closeSync(fd);
  }
}

/** Replaces each `{{name}}` or `{{name.variant}}` that the package defines. */
export function withConstants(text: string, constants: Problem["constants"]): string {
  return text.replace(/\{\{([\w.]+)\}\}/g, (whole, name) =>
    Object.hasOwn(constants, name) ? constants[name] : whole,
  );
}

/** A package has answers for its own cases, and no way to find or draw any other. */
export function puzzleOf({ name }: Problem): Puzzle {
  const drawing = { view: () => undefined };
  return { name, answers: ["output"], exact: true, solve: () => ({ status: "undecided" }), drawing };
}
