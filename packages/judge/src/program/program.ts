/** `path` is relative to the learner's folder. `alias` is the path as the learner named it, if a platform renamed it. */
export type SourceFile = { path: string; text: string; alias?: string };

/** One learner's work, as plain data for a worker. */
export type Program = {
  /** Code, and the other text that it may read. */
  files: SourceFile[];
  /** Whether the first file defines the puzzle's `entry`, so that nothing needs to be learned. */
  definesEntry: boolean;
};
