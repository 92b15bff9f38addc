import { Batcher } from "../batcher.ts";
import { type Entries, fault, SMALL_MEMBER } from "../entry.ts";
import { isSystemFile, leavesOut, markFolder, mustOpen, type Scope, skips } from "../scope.ts";
import { hasContainerName } from "../sniff.ts";
import { Unreadable } from "../unreadable.ts";
import { type Source, Window } from "../window.ts";
import { contentOf, ONE_CALL, zipped } from "./content.ts";
import { Directory } from "./directory.ts";
import { dataStart, missingHeader } from "./local-header.ts";
import { ENCRYPTED, type Member } from "./member.ts";
import { OtherMethods } from "./other-methods.ts";
import { Method } from "./records.ts";

/** Says that a batch is ready to be handed on. */
const FULL = "full";

/**
 * Lists a zip's members in their stored order. They are handed on still compressed, unless they have to be opened
 * here.
 */
export async function* readZip(archive: string, source: Source, scope: Scope): Entries {
  const file = source instanceof Uint8Array ? undefined : scope.heldFiles?.offer(source);
  const directory = new Directory(source, scope);
  const window = new Window(source);
  const batcher = new Batcher(`${archive}/`, scope, file);
  const others = new OtherMethods(window, batcher, scope);
  const progress = scope.tally.enter(directory.count);

  /** Leaves a member in the file, for a worker to name and read. Returns whether the batch has room for more. */
  const place = (position: number, offset: number, size: number): boolean => {
    scope.expansion.spend(size);
    batcher.placeMember(position, offset, size);
    return !batcher.isFull;
  };
  const takesOrdinary = file !== undefined && !scope.filter && !scope.eager;

  /** Adds a member to the batch, queues it for 7-Zip, or skips it. Returns false if it has to be opened instead. */
  const tryAdd = (member: Member): boolean => {
    const { name: inner, size, storedSize } = member;
    const name = batcher.prefix + inner;
    if (isFolder(member) && !isSystemFile(inner)) markFolder(scope, batcher, name);
    if (isFolder(member) || skips(scope, name, inner)) return true;
    const fits = size <= scope.limits.maxFileSize && storedSize <= Math.max(size, ONE_CALL);
    const isPlain = fits && !hasContainerName(inner) && !mustOpen(scope, name);
    const isSmall = Math.max(size, storedSize) <= SMALL_MEMBER;
    if (file && isPlain && isSmall && !isOther(member) && !problemOf(member)) {
      place(member.position, member.offset, size);
      return true;
    }
    const start = dataStart(window, member.offset);
    const problem = start < 0 ? missingHeader() : problemOf(member);
    if (problem) {
      if (hasContainerName(inner) || !leavesOut(scope, name)) batcher.add(fault(name, problem));
    } else if (isOther(member)) others.add(member, start);
    else if (!isPlain) return false;
    else if (!isSmall) batcher.add(zipped(name, member, window, start, scope));
    else {
      scope.expansion.spend(size);
      batcher.addZipped(inner, window.read(start, storedSize), member);
    }
    return true;
  };
  // This hot loop is outside the generator, because V8 takes several times as long to compile a generator.
  const nextToWaitFor = (): Member | typeof FULL | undefined => {
    for (;;) {
      if (takesOrdinary && others.count === 0) directory.takeOrdinary(scope.limits.maxFileSize, place);
      progress.done = directory.taken;
      if (others.count === 0 && batcher.isFull) return FULL;
      const member = directory.next();
      if (!member || others.count > 0 || !tryAdd(member)) return member;
    }
  };
  /**
   * Whether this member can be handled before the ones that are waiting for 7-Zip are read, without changing the
   * order of entries.
   */
  const keepsOrder = (member: Member) =>
    isFolder(member)
      ? !scope.markFolders
      : isOther(member) &&
        !problemOf(member) &&
        dataStart(window, member.offset) >= 0 &&
        others.hasRoomFor(member);

  markFolder(scope, batcher, archive);
  try {
    for (let member = nextToWaitFor(); member; member = nextToWaitFor()) {
      if (member !== FULL && others.count > 0 && !keepsOrder(member)) yield* others.read();
      if (batcher.isFull) yield* batcher.flush();
      if (member === FULL || tryAdd(member)) continue;
      yield* batcher.flush();
      const name = batcher.prefix + member.name;
      const [opened, start] = [member, dataStart(window, member.offset)];
      const reread = (within: Scope) => contentOf(name, opened, window, start, within);
      yield* scope.open(name, reread(scope), scope, { size: member.size, checksum: { reread } });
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

const isFolder = ({ name, size }: Member) => size === 0 && (name === "" || name.endsWith("/"));
const isOther = ({ method }: Member) => method !== Method.Stored && method !== Method.Deflated;

function problemOf({ flags, isLink }: Member): Unreadable | undefined {
  if (flags & ENCRYPTED)
    return new Unreadable("encrypted", "the entry is encrypted; zip it again without a password");
  return isLink
    ? new Unreadable("link", "a symbolic link, which is not followed inside an archive")
    : undefined;
}
