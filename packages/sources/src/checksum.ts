/**
 * A checksum comes at the end of its stream, but the entries of a tar or of JSON Lines are handed on as they are read.
 * A row cannot be taken back, so such a stream is read to its end once before any of it is used.
 */
import type { Chunks } from "./chunks.ts";
import type { Checksummed, Scope } from "./scope.ts";
import { spool } from "./spool.ts";
import { Tally } from "./tally.ts";
import { Damaged } from "./unreadable.ts";

/** Yields the stream without any part that is known to be damaged. One that is only cut short is yielded whole. */
export async function* undamaged(
  chunks: Chunks,
  { reread }: Checksummed,
  scope: Scope,
): AsyncGenerator<Buffer> {
  if (reread) {
    // The first reading counts towards neither the progress nor the limit on expansion.
    const damage = await findDamage(
      reread({ ...scope, tally: new Tally(), expansion: scope.expansion.copy() }),
    );
    return yield* damage ? soundPart(chunks, damage) : chunks;
  }
  const kept = await spool(chunks);
  try {
    yield* undamaged(kept.read(), { reread: kept.read }, scope);
  } finally {
    kept.close();
  }
}

/** Any other failure is met again in the second reading, after the entries that come before it. */
async function findDamage(chunks: Chunks): Promise<Damaged | undefined> {
  try {
    for await (const _ of chunks);
  } catch (error) {
    if (error instanceof Damaged) return error;
  }
  return undefined;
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
