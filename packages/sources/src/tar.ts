import type { ReadEntry } from "tar/read-entry";
import { Batcher, type Entries, fault } from "./entry.ts";
import { memberName } from "./names.ts";
import { isSystemFile, leavesOut, markFolder, type Scope, skips } from "./scope.ts";
import { containerOf, isJsonLinesName } from "./sniff.ts";
import { Members } from "./tar-members.ts";

/** A member up to this size is gathered whole. A larger one is streamed, since it may be an archive or too large. */
const SMALL = 1 << 16;
const FILES = new Set(["File", "OldFile", "ContiguousFile"]);
const FOLDERS = new Set(["Directory", "GNUDumpDir", "TapeVolumeHeader"]);

export async function* readTar(archive: string, chunks: AsyncIterable<Buffer>, scope: Scope): Entries {
  const members = new Members(chunks[Symbol.asyncIterator]());
  const batcher = new Batcher();
  for (;;) {
    if (batcher.isFull) yield* batcher.flush();
    const member = members.take();
    if (member === undefined) {
      if (await members.feed()) continue;
      break;
    }
    const { entry, parts } = member;
    const inner = memberName(entry.path);
    const name = `${archive}/${inner}`;
    if (FOLDERS.has(entry.type) && !isSystemFile(inner)) markFolder(scope, batcher, name);
    if (FOLDERS.has(entry.type) || skips(scope, name, inner)) {
      member.wanted = false;
    } else if (!FILES.has(entry.type)) {
      member.wanted = false;
      if (!leavesOut(scope, name)) batcher.add(fault(name, describeMember(entry)));
    } else if (entry.size > Math.min(SMALL, scope.limits.maxFileSize)) {
      yield* batcher.flush();
      yield* scope.open(name, members.stream(member), scope, { size: entry.size });
      member.wanted = false;
    } else if (member.missing === 0 || (await members.complete(member))) {
      const bytes = parts.length === 1 ? parts[0] : Buffer.concat(parts);
      if (containerOf(bytes, name) || isJsonLinesName(inner)) {
        yield* batcher.flush();
        yield* scope.open(name, [bytes], scope);
      } else if (!leavesOut(scope, name)) batcher.add({ kind: "bytes", name, depth: scope.depth, bytes });
    }
  }
  yield* batcher.flush();
  members.throwIfBroken();
}

function describeMember({ type, linkpath }: ReadEntry): string {
  if (type === "SymbolicLink")
    return `a symbolic link to ${linkpath}, which is not followed inside an archive`;
  if (type === "Link")
    return `a hard link to ${linkpath}, which has the same content; tar --hard-dereference stores both`;
  return type === "FIFO" ? "a named pipe, not a file" : `a tar member of the type ${type}, not a plain file`;
}
