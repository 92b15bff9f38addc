/** An input's bytes could not be read. The message says why. */
export class Unreadable extends Error {}

/** A file is over the size limit. It may still be an archive, to which that limit does not apply. */
export class Oversized extends Unreadable {}

/** An archive expanded past its limit. This ends the whole outermost archive, not just the one being read. */
export class OverExpanded extends Unreadable {}

/** A stream failed its checksum or could not be decoded. Only its first `soundBytes` are known to be right. */
export class Damaged extends Unreadable {
  soundBytes = 0;
}
