/** Stable names for why a run could not be done. Later versions may add to them. */
export type RunErrorCode =
  | "bad-option"
  | "bad-puzzle"
  | "no-input"
  | "cannot-read"
  | "cannot-write"
  | "cannot-resume"
  | "cannot-merge"
  | "worker-failed";

/** The run could not be done. A command shows the message as it is, and exits with code 2. */
export class RunError extends Error {
  override readonly name = "RunError";

  constructor(
    readonly code: RunErrorCode,
    message: string,
  ) {
    super(message);
  }
}

const CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  ELOOP: "a symbolic link that leads back to itself",
  ENOTDIR: "part of the path is not a folder",
  ENAMETOOLONG: "the path is too long",
  EISDIR: "it is a folder",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file is larger than this system allows",
  EROFS: "the file system is read-only",
};

/** Why something failed, without the path that Node puts in its own messages. */
export function causeOf(error: unknown): string {
  const { code, message } = Object(error) as { code?: string; message?: string };
  return CAUSES[code ?? ""] ?? message ?? String(error);
}
