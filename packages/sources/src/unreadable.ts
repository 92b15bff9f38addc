import { causeOf, formatBytes } from "@orecart/messages";

/** Stable names for why an input's bytes could not be read. They are the `cause` of an `unreadable` row. */
export type UnreadableCode =
  | "cannot-read"
  | "damaged"
  | "empty"
  | "encrypted"
  | "link"
  | "missing"
  | "not-a-file"
  | "too-deep"
  | "too-large"
  | "truncated"
  | "unsupported";

/** An input's bytes could not be read. The message says why. */
export class Unreadable extends Error {
  constructor(
    readonly code: UnreadableCode,
    message: string,
  ) {
    super(message);
  }
}

/** A file is over the size limit. It may still be an archive, to which that limit does not apply. */
export class Oversized extends Unreadable {
  constructor(size: number | undefined, maxFileSize: number) {
    const found = size === undefined ? "" : `${formatBytes(size)}, `;
    const limit = formatBytes(maxFileSize);
    super("too-large", `the file is ${found}over the limit of ${limit}; raise it with --max-file-size`);
  }
}

/** An archive expanded past its limit. This ends the whole outermost archive, not just the one being read. */
export class OverExpanded extends Unreadable {
  constructor(message: string) {
    super("too-large", message);
  }
}

/** A stream failed its checksum or could not be decoded. Only its first `soundBytes` are known to be right. */
export class Damaged extends Unreadable {
  soundBytes = 0;

  constructor(message: string) {
    super("damaged", message);
  }
}

/** Words any failure to read, such as the system's, as one of ours. */
export function asUnreadable(error: unknown): Unreadable {
  return error instanceof Unreadable ? error : new Unreadable("cannot-read", causeOf(error));
}
