/** `path` is relative to the learner's folder. */
export type SourceFile = { path: string; text: string };

/** Some of a learner's files, ready to be run. */
export type Program = {
  /** Code, and the other text that it may read. */
  files: SourceFile[];
};

/** A program, and the files in it that could be the solution. */
export type Candidate = Program & {
  /** The learner's own name for each of `files`. */
  names: string[];
  /** The index of each file to try, in order. */
  entries: number[];
  /** Whether its one entry defines the puzzle's function, so that nothing needs to be learned. */
  definesEntry: boolean;
};

/** Something that could be the solution but cannot be judged. Unless another file is accepted, there is no grade. */
export type Obstacle = {
  message: string;
  /** A file with the name of code that holds no text at all `does-not-compile`. */
  cause?: "no-toolchain" | "not-code" | "does-not-compile";
};

/** With neither candidates nor obstacles, the learner sent no code. */
export type Candidates = {
  /** Documents and links beside the code. They matter only if the code is a stub. */
  documents?: Obstacle[];
  candidates: Candidate[];
  obstacles: Obstacle[];
};
