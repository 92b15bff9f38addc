/** `path` is relative to the learner's folder. `upload` is higher for a file sent later, where the platform tells. */
export type SourceFile = { path: string; text: string; upload?: number };

/** One learner's work, as plain data for a worker. */
export type Program = {
  /** Code, and the other text that it may read. */
  files: SourceFile[];
  /** Whether the first file defines the puzzle's `entry`, so that nothing needs to be learned. */
  definesEntry: boolean;
};
