import { crc32 } from "node:zlib";
import { Batcher } from "../batcher.ts";
import { asBuffer, type Entries, type Entry, fault, SMALL_MEMBER } from "../entry.ts";
import { BAD_CRC, readEntry } from "../read-entry.ts";
import { isSystemFile, leavesOut, markFolder, needsLook, type Scope, skips } from "../scope.ts";
import { hasContainerName } from "../sniff.ts";
import { Unreadable } from "../unreadable.ts";
import { type Source, Window } from "../window.ts";
import { Directory, type Member } from "./directory.ts";
import { OtherMethods } from "./other-methods.ts";
import { Local, Method } from "./records.ts";

const ENCRYPTED = 1;
/** Up to this size, inflating in one call is quicker than a stream. */
const ONE_CALL = 1 << 20;

/** Lists a zip as stored. Entries leave still compressed, unless they have to be looked into here. */
export async function* readZip(archive: string, source: Source, scope: Scope): Entries {
  const directory = new Directory(source, scope);
  const window = new Window(source);
  const batcher = new Batcher(`${archive}/`, scope);
  const others = new OtherMethods(window, batcher, scope);
  const frame = scope.tally.enter(directory.count);
  markFolder(scope, batcher, archive);
  try {
    for (let member = directory.next(); member; member = directory.next(), frame.done++) {
      if (batcher.isFull) yield* batcher.flush();
      const { name: inner, size, storedSize, method } = member;
      const name = batcher.prefix + inner;
      const isFolder = inner === "" || inner.endsWith("/");
      if (isFolder && scope.markFolders) yield* others.read();
      if (isFolder && !isSystemFile(inner)) markFolder(scope, batcher, name);
      if ((isFolder && size === 0) || skips(scope, name, inner)) continue;

      const start = dataStart(window, member);
      const problem = start < 0 ? "the entry is damaged: its header is missing" : problemOf(member);
      const isOther = !problem && method !== Method.Stored && method !== Method.Deflated;
      if (others.count > 0 && !(isOther && others.hasRoomFor(member))) yield* others.read();
      if (isOther) others.add(member, start);
      else if (problem) {
        if (hasContainerName(inner) || !leavesOut(scope, name)) batcher.add(fault(name, problem));
      } else if (
        size > scope.limits.maxFileSize ||
        storedSize > Math.max(size, ONE_CALL) ||
        hasContainerName(inner) ||
        needsLook(scope, name)
      ) {
        yield* batcher.flush();
        yield* scope.open(name, contentOf(name, member, window, start, scope), scope, { size });
      } else if (Math.max(size, storedSize) > SMALL_MEMBER) {
        batcher.add(zipped(name, member, window, start, scope));
      } else {
        scope.expansion.spend(size);
        batcher.addZipped(inner, window.read(start, storedSize), member);
      }
    }
    yield* others.read();
  } catch (error) {
    yield* others.read();
    yield* batcher.flush();
    throw error;
  } finally {
    scope.tally.leave();
  }
  yield* batcher.flush();
}

function zipped(
  name: string,
  member: Member,
  window: Window,
  start: number,
  { depth, expansion }: Scope,
): Entry {
  const { size, crc, deflated, storedSize } = member;
  expansion.spend(size);
  const bytes = window.read(start, storedSize).slice();
  return { kind: "zipped", name, depth, expansion, bytes, deflated, size, crc };
}

async function* contentOf(
  name: string,
  member: Member,
  window: Window,
  start: number,
  scope: Scope,
): AsyncGenerator<Buffer> {
  if (Math.max(member.size, member.storedSize) <= ONE_CALL) {
    yield asBuffer(readEntry(zipped(name, member, window, start, scope), ONE_CALL));
    return;
  }
  const stored = window.stream(start, member.storedSize);
  let size = 0;
  let crc = 0;
  for await (const chunk of member.deflated ? (await import("../inflate.ts")).inflateEntry(stored) : stored) {
    size += chunk.length;
    if (size > member.size) break;
    scope.expansion.spend(chunk.length);
    crc = crc32(chunk, crc);
    yield chunk;
  }
  if (size !== member.size || crc !== member.crc) throw new Unreadable(BAD_CRC);
}

function problemOf({ flags, isLink }: Member): string | undefined {
  if (flags & ENCRYPTED) return "the entry is encrypted; zip it again without a password";
  return isLink ? "a symbolic link, which is not followed inside an archive" : undefined;
}

/** -1 if there is no local header. */
function dataStart(window: Window, { offset }: Member): number {
  const at = window.cover(offset, Local.Bytes);
  const { words } = window;
  if (at < 0 || words.getUint32(at, true) !== Local.Signature) return -1;
  return (
    offset +
    Local.Bytes +
    words.getUint16(at + Local.NameLength, true) +
    words.getUint16(at + Local.ExtraLength, true)
  );
}
