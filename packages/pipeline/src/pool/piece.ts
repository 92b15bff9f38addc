import type { Batch } from "@orecart/sources";
import type { Row } from "../job.ts";
import type { Finished } from "./reply.ts";

/** Rows as objects, as finished output, or both; and as JSON where that is at hand. */
export type Outcome = { rows?: Row[]; json?: string; finished?: Finished };

/**
 * A range of a batch. A batch starts as one piece, and is cut into a chain of them when it is too slow for one task,
 * holds a container or has ended a worker.
 */
export type Piece<T> = {
  batch: Batch<T>;
  from: number;
  to: number;
  /** How often it has ended a worker. */
  deaths: number;
  /** `null` stands for one item that proved to be a container. */
  outcome?: Outcome | null;
  next?: Piece<T>;
};

/** Keeps the first `count` items, and returns the rest, if any, which follows it in the chain. */
export function cut<T>(piece: Piece<T>, count: number): Piece<T> | undefined {
  const from = piece.from + count;
  if (from >= piece.to) return undefined;
  piece.next = { ...piece, from, outcome: undefined };
  piece.to = from;
  return piece.next;
}

export function rowsOf({ rows, json = "[]" }: Outcome): Row[] {
  return rows ?? JSON.parse(json);
}
