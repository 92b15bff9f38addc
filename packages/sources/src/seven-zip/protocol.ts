/** What passes between the listing and the thread on which 7-Zip runs. */

/** An archive is its parts end to end. A file descriptor is good on every thread. */
export type Part = Uint8Array | { fd: number; start: number; size: number };

/**
 * `type` is 7-Zip's name for the format. An archive `hasOwnNames` unless it is one stream, or a zip that we
 * made. `credit` holds how many more replies may be sent.
 */
export type Request = { type: string; parts: Part[]; hasOwnNames: boolean; credit: Int32Array };

export type Trouble = "encrypted" | "damaged" | "truncated" | "method" | "memory" | "link" | "stray";

/** Some of a member's bytes. A small member comes in one piece. Only the last piece tells of trouble. */
export type Piece = { name: string; length: number; isLast: boolean; trouble?: Trouble };

/** `bytes` are those of the pieces. `end` comes with the last reply, and its trouble is the whole archive's. */
export type Reply = { pieces: Piece[]; bytes: Uint8Array; end?: { trouble?: Trouble } };

/** For 7-Zip's dictionaries and its list of members. Every preset of every format fits. */
export const MEMORY_CAP = 512 * 2 ** 20;
