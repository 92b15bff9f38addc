/** Learns from its first bytes what a file or stream is, and hands it to the source for that kind. */
import { closeSync, fstatSync } from "node:fs";
import { formatBytes } from "@orecart/messages";
import { undamaged } from "./checksum.ts";
import { type Chunks, collect, peek } from "./chunks.ts";
import { detached, type Entries, fault } from "./entry.ts";
import { Expansion } from "./expansion.ts";
import { fileChunks, passingChunks } from "./file-chunks.ts";
import { gunzip } from "./gzip.ts";
import { looksLikeJsonLines, peekLines, readJsonLines } from "./json-lines.ts";
import { openForReading } from "./read-entry.ts";
import { type Checksummed, leavesOut, type Scope } from "./scope.ts";
import { containerOf, endsLikeZip, HEAD_BYTES, isJsonLinesName, TAIL_BYTES } from "./sniff.ts";
import { LAYOUT_BYTES, layoutOf } from "./split/layout.ts";
import { splitFile } from "./split/split-file.ts";
import { keepWhole, type Spooled, spool } from "./spool.ts";
import { readTar } from "./tar/tar.ts";
import { encodingOf, markLength } from "./text-stream.ts";
import { OverExpanded, Oversized, Unreadable } from "./unreadable.ts";
import { Window } from "./window.ts";
import { readZip } from "./zip/zip.ts";

export async function* openFile(name: string, path: string | Buffer, outer: Scope): Entries {
  let fd: number | undefined;
  try {
    fd = openForReading(path);
    const { size } = fstatSync(fd);
    const scope = { ...outer, expansion: new Expansion(outer.limits.maxExpansion, size) };
    yield* openStream(name, fileChunks(fd, size, scope), scope, { size, fd, outermost: true });
  } catch (error) {
    yield [fault(name, error)];
  } finally {
    if (fd !== undefined) closeListed(fd, outer);
  }
}

/** What the caller already knows about a stream. */
type StreamInfo = {
  size?: number;
  /** A file descriptor, if the same bytes can also be read at any position. */
  fd?: number;
  outermost?: boolean;
  /** Set for a pipe. It has no file name to say that it is JSON Lines, so its content must show that. */
  nameless?: boolean;
  /** Set if the stream came out of a gzip or the like, which has already been counted as a level of nesting. */
  expanded?: { strayBytes: boolean };
  checksum?: Checksummed;
};

/**
 * Lists the entries in a stream. If reading fails, it yields whatever could be read and then one fault for `name`.
 */
export async function* openStream(
  name: string,
  source: Chunks,
  scope: Scope,
  known: StreamInfo = {},
): Entries {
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
      yield [fault(name, new Unreadable("empty", "the archive holds no files"))];
  } catch (error) {
    if (error instanceof OverExpanded && !known.outermost) throw error;
    yield [fault(name, error)];
  } finally {
    await close?.();
  }
}

async function* openKnown(
  name: string,
  { head, chunks, close }: Awaited<ReturnType<typeof peek>>,
  scope: Scope,
  known: StreamInfo,
): Entries {
  const { limits } = scope;
  const { fd, size } = known;
  const file = fd !== undefined && size !== undefined ? { fd, size } : undefined;
  const container =
    containerOf(head, name) ?? (file && endsLikeZip(tailOf(file, head), name) ? "zip" : undefined);
  if (container === undefined) return yield* openPlain(name, { head, chunks, close }, scope, known);

  const depth = scope.depth + (container === "tar" && known.expanded ? 0 : 1);
  if (depth > limits.maxDepth) throw tooDeep(limits.maxDepth);
  const inner = { ...scope, depth };
  const reread = file ? (within: Scope) => fileChunks(file.fd, file.size, within) : known.checksum?.reread;
  if (container === "tar") return yield* readTar(name, trusted(chunks, scope, known), inner, reread);

  if (container === "gzip") {
    const kept = file ? undefined : await spool(trusted(chunks, scope, known));
    const read = (within: Scope) =>
      file ? fileChunks(file.fd, file.size, within) : (kept as Spooled).read();
    await close();
    try {
      return yield* openExpanded(name, inner, known, (within, onStrayBytes) =>
        gunzip(read(within), within.expansion, onStrayBytes),
      );
    } finally {
      kept?.close();
    }
  }

  const source = file ?? (await keepWhole(chunks, limits.maxZipSize, size));
  if (source === undefined) {
    throw new Unreadable(
      "too-large",
      `a ${container} file inside an archive or pipe is held in memory or a temporary file, and this one is over ${formatBytes(limits.maxZipSize)}; raise the limit with --max-zip-size`,
    );
  }
  try {
    // From here on, progress is not counted in bytes.
    await close();
    if (container === "zip") return yield* readZip(name, source, inner);
    const { readArchive, decompress } = await import("./seven-zip/archive.ts");
    if (container === "7z" || container === "RAR") yield* readArchive(name, container, source, inner);
    else yield* openExpanded(name, inner, known, (...reading) => decompress(container, source, ...reading));
  } finally {
    if (!file && "fd" in source) closeListed(source.fd, scope);
  }
}

function closeListed(fd: number, { heldFiles }: Scope): void {
  if (heldFiles) heldFiles.close(fd);
  else closeSync(fd);
}

/** Lists what comes out of a gzip or the like. Each call of `expand` reads it from its start. */
function openExpanded(
  name: string,
  scope: Scope,
  { outermost, nameless }: StreamInfo,
  expand: (scope: Scope, onStrayBytes: () => void) => Chunks,
): Entries {
  const expanded = { strayBytes: false };
  const chunks = expand(scope, () => {
    expanded.strayBytes = true;
    scope.tally.warnings.strayBytes++;
  });
  const checksum = { reread: (within: Scope) => expand(within, () => {}) };
  return openStream(name, chunks, scope, { outermost, nameless, expanded, checksum });
}

function trusted(
  chunks: AsyncIterable<Buffer>,
  scope: Scope,
  { checksum }: StreamInfo,
): AsyncIterable<Buffer> {
  return checksum ? undamaged(chunks, checksum, scope) : chunks;
}

async function* openPlain(
  name: string,
  { head, chunks: all, close }: Awaited<ReturnType<typeof peek>>,
  scope: Scope,
  known: StreamInfo,
): Entries {
  const { limits, depth } = scope;
  let chunks = all;
  if (!/\.zip$/i.test(name) && leavesOut(scope, name)) return;
  if (scope.splitLines && (isJsonLinesName(name) || known.nameless)) {
    const encoding = encodingOf(head);
    const more = known.nameless ? await peekLines(chunks, encoding, limits.maxFileSize) : undefined;
    chunks = more?.chunks ?? chunks;
    if (!more || looksLikeJsonLines(more.head, encoding)) {
      const { fd, size } = known;
      const isOnDisk = fd !== undefined && size !== undefined && encoding === "utf-8";
      const file = isOnDisk ? scope.heldFiles?.offer({ fd, size }) : undefined;
      if (!file)
        return yield* readJsonLines(
          { name, encoding, chunks: trusted(chunks, scope, known), mayPause: size === undefined },
          scope,
        );
      await close();
      const text = { name, encoding, chunks: passingChunks(file, scope), mayPause: false };
      return yield* readJsonLines(text, scope, { file, start: markLength(head) });
    }
  }
  if (scope.splitting && !/\.zip$/i.test(name)) {
    const start = await peek(chunks, LAYOUT_BYTES);
    chunks = start.chunks;
    const layout = layoutOf(start.head, name, scope.splitting);
    if (layout) {
      const text = { name, encoding: encodingOf(head), chunks: trusted(chunks, scope, known) };
      return yield* splitFile(text, layout, scope);
    }
  }
  const bytes = await collect(chunks, limits.maxFileSize, known.size);
  if (bytes && endsLikeZip(bytes, name)) {
    if (depth >= limits.maxDepth) throw tooDeep(limits.maxDepth);
    return yield* readZip(name, bytes, { ...scope, depth: depth + 1 });
  }
  if (/\.zip$/i.test(name) && leavesOut(scope, name)) return;
  if (!bytes) return yield [fault(name, new Oversized(known.size, limits.maxFileSize))];
  const note = known.expanded?.strayBytes
    ? "ignored stray bytes after the end of the compressed data"
    : undefined;
  yield [{ kind: "bytes", name, depth, bytes: detached(bytes), note }];
}

function tailOf(file: { fd: number; size: number }, head: Buffer): Uint8Array {
  return head.length === file.size
    ? head
    : new Window(file).read(Math.max(0, file.size - TAIL_BYTES), TAIL_BYTES);
}

function tooDeep(maxDepth: number): Unreadable {
  return new Unreadable(
    "too-deep",
    `archives are nested more than ${maxDepth} deep; raise the limit with --max-depth`,
  );
}
