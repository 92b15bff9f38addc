/** Learns from its first bytes what a file or stream is, and hands it to the source for that kind. */
import { closeSync, fstatSync } from "node:fs";
import { causeOf, formatBytes } from "@orecart/messages";
import { type Chunks, collect, peek } from "./chunks.ts";
import { type Entries, fault } from "./entry.ts";
import { Expansion, OverExpanded } from "./expansion.ts";
import { openForReading, readFully, tooLarge } from "./read-entry.ts";
import { leavesOut, type Scope } from "./scope.ts";
import { containerOf, HEAD_BYTES, isJsonLinesName } from "./sniff.ts";
import { Unreadable } from "./unreadable.ts";

const CHUNK_BYTES = 1 << 16;

export async function* openFile(name: string, path: string | Buffer, outer: Scope): Entries {
  let fd: number | undefined;
  try {
    fd = openForReading(path);
    const { size } = fstatSync(fd);
    const scope = { ...outer, expansion: new Expansion(outer.limits.maxExpansion, size) };
    yield* openStream(name, fileChunks(fd, size, scope), scope, { size, fd, outermost: true });
  } catch (error) {
    yield [fault(name, causeOf(error))];
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

function* fileChunks(fd: number, size: number, { tally }: Scope): Generator<Buffer> {
  const frame = tally.enter(size);
  try {
    // The first chunk is small, since it may be all that is needed.
    for (let wanted = HEAD_BYTES * 8; frame.done < size; wanted = CHUNK_BYTES) {
      const chunk = Buffer.allocUnsafe(Math.min(wanted, size - frame.done));
      const length = readFully(fd, chunk, frame.done);
      if (length === 0) return;
      yield chunk.subarray(0, length);
      frame.done += length;
    }
  } finally {
    tally.leave();
  }
}

type Known = {
  size?: number;
  /** Set where the same bytes can be read at any position. */
  fd?: number;
  outermost?: boolean;
  /** A pipe has no name to say that it is JSON Lines. */
  nameless?: boolean;
  /** It came out of a gzip, which has already been counted as a level. */
  gunzipped?: boolean;
};

/** A failure becomes one fault for `name`, after whatever could be read. */
export async function* openStream(name: string, source: Chunks, scope: Scope, known: Known = {}): Entries {
  let close: (() => Promise<unknown>) | undefined;
  try {
    const peeked = await peek(source, HEAD_BYTES);
    close = peeked.close;
    let found = false;
    for await (const entries of openKnown(name, peeked, scope, known)) {
      found = true;
      yield entries;
    }
    // Whoever sent an empty archive must still appear in the results.
    if (!found && !scope.filter && !scope.paths.includes(name))
      yield [fault(name, "the archive holds no files")];
  } catch (error) {
    if (error instanceof OverExpanded && !known.outermost) throw error;
    yield [fault(name, causeOf(error))];
  } finally {
    await close?.();
  }
}

async function* openKnown(
  name: string,
  { head, chunks, close }: Awaited<ReturnType<typeof peek>>,
  scope: Scope,
  known: Known,
): Entries {
  const { limits } = scope;
  const container = containerOf(head, name);
  if (container === undefined) {
    if (leavesOut(scope, name)) return;
    if (scope.splitLines && (isJsonLinesName(name) || known.nameless)) {
      const { looksLikeJsonLines, peekLines, readJsonLines } = await import("./json-lines.ts");
      if (!known.nameless) return yield* readJsonLines(name, head, chunks, scope);
      const more = await peekLines(chunks, limits.maxFileSize);
      if (looksLikeJsonLines(more.head)) return yield* readJsonLines(name, head, more.chunks, scope);
      return yield* readWhole(name, more.chunks, scope, known);
    }
    return yield* readWhole(name, chunks, scope, known);
  }

  const depth = scope.depth + (container === "tar" && known.gunzipped ? 0 : 1);
  if (depth > limits.maxDepth) {
    throw new Unreadable(
      `archives are nested more than ${limits.maxDepth} deep; raise the limit with --max-depth`,
    );
  }
  const inner = { ...scope, depth };
  if (container === "gzip") {
    const { gunzip } = await import("./inflate.ts");
    yield* openStream(name, gunzip(chunks, scope.expansion), inner, {
      ...known,
      size: undefined,
      fd: undefined,
      gunzipped: true,
    });
  } else if (container === "tar") {
    yield* (await import("./tar.ts")).readTar(name, chunks, inner);
  } else {
    const { readZip } = await import("./zip.ts");
    const { fd, size } = known;
    const source =
      fd !== undefined && size !== undefined ? { fd, size } : await collect(chunks, limits.maxZipSize, size);
    if (source === undefined) {
      throw new Unreadable(
        `a zip inside an archive or pipe is held in memory, and this one is over ${formatBytes(limits.maxZipSize)}; raise the limit with --max-zip-size`,
      );
    }
    // From here on, progress is counted in entries instead of bytes.
    await close();
    yield* readZip(name, source, inner);
  }
}

async function* readWhole(
  name: string,
  chunks: AsyncIterable<Buffer>,
  { limits, depth }: Scope,
  { size }: Known,
): Entries {
  const bytes = await collect(chunks, limits.maxFileSize, size);
  yield [bytes ? { kind: "bytes", name, depth, bytes } : fault(name, tooLarge(size, limits.maxFileSize))];
}
