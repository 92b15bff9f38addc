/**
 * A checksum comes at the end of its stream, but the entries of a tar or of JSON Lines are handed on as they are read.
 * A row cannot be taken back, so such a stream is read to its end once before any of it is used.
 */
import { causeOf } from "@orecart/messages";
import type { Chunks } from "./chunks.ts";
import { type Checksummed, type Scope, uncounted } from "./scope.ts";
import { spool } from "./spool.ts";
import { Damaged, Unreadable } from "./unreadable.ts";

/** Yields the stream without any part that is known to be damaged. One that is only cut short is yielded whole. */
export async function* undamaged(
  chunks: Chunks,
  { reread }: Checksummed,
  scope: Scope,
): AsyncGenerator<Buffer> {
  if (reread) {
    const failure = await findFailure(reread(uncounted(scope)));
    if (failure instanceof Damaged) return yield* soundPart(chunks, failure);
    return yield* failure instanceof Unreadable && failure.code === "truncated" ? unchecked(chunks) : chunks;
  }
  const kept = await spool(chunks);
  try {
    yield* undamaged(kept.read(), { reread: kept.read }, scope);
  } finally {
    kept.close();
  }
}

async function findFailure(chunks: Chunks): Promise<unknown> {
  try {
    for await (const _ of chunks);
  } catch (error) {
    return error;
  }
  return undefined;
}

async function* unchecked(chunks: Chunks): AsyncGenerator<Buffer> {
  try {
    yield* chunks;
  } catch (error) {
    const warning = "its checksum is lost, so the rows before this one could not be checked";
    throw new Unreadable("truncated", `${causeOf(error)}; ${warning}`);
  }
}

async function* soundPart(chunks: Chunks, damage: Damaged): AsyncGenerator<Buffer> {
  let left = damage.soundBytes;
  for await (const chunk of chunks) {
    if (left > 0) yield chunk.subarray(0, left);
    left -= chunk.length;
    if (left <= 0) break;
  }
  throw damage;
}
