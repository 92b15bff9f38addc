import { Batcher } from "../batcher.ts";
import { type Entries, fault, view } from "../entry.ts";
import { Reader } from "../reader.ts";
import {
  type Checksummed,
  isSmall,
  isSystemFile,
  leavesOut,
  markFolder,
  type Scope,
  skips,
  tryAddPlain,
} from "../scope.ts";
import { Unreadable } from "../unreadable.ts";
import { padded } from "./header.ts";
import { LinkTargets } from "./link-targets.ts";
import { isFile, isHardLink, type Member, Members } from "./members.ts";
import { fillHoles } from "./sparse.ts";

/** `reread` gives the same bytes again, if that is possible. */
export async function* readTar(
  archive: string,
  chunks: AsyncIterable<Buffer>,
  scope: Scope,
  reread: Checksummed["reread"],
): Entries {
  const targets = new LinkTargets(scope, reread);
  const reader = new Reader(reread ? chunks : targets.copying(chunks));
  const members = new Members(reader, scope);
  const batcher = new Batcher(`${archive}/`, scope);
  const truncated = () => reader.failure ?? new Unreadable("truncated", "the tar is truncated");

  /**
   * Adds a member to the batch, or skips it. Returns false if it has to be opened instead. Either way, the reader
   * is not moved past its data.
   */
  const tryAdd = (member: Member): boolean => {
    const { name: inner, type, size } = member;
    const name = batcher.prefix + inner;
    // D is a folder with a list of its files, and V is a volume's label.
    const isFolder = type === "5" || type === "D" || type === "V" || (size === 0 && inner.endsWith("/"));
    if (isFolder && !isSystemFile(inner)) markFolder(scope, batcher, name);
    if (isFolder || skips(scope, name, inner)) return true;
    if (isHardLink(member)) return false;
    if (isFile(member)) {
      const isAtHand = !member.sparse && isSmall(size, scope) && reader.left >= size;
      return isAtHand && tryAddPlain(inner, view(reader.bytes, reader.at, size), batcher, scope);
    }
    if (!leavesOut(scope, name)) batcher.add(fault(name, notAFile(member)));
    return true;
  };
  // This hot loop is outside the generator, because V8 takes several times as long to compile a generator.
  const nextToWaitFor = (): Member | undefined => {
    for (let member = members.take(); member; member = members.take()) {
      const length = padded(member.size);
      if (reader.left < length || batcher.isFull || !tryAdd(member)) return member;
      reader.at += length;
    }
    return undefined;
  };

  async function* open(member: Member, rest: { bytes: number }): Entries {
    const name = batcher.prefix + member.name;
    const found = isHardLink(member)
      ? await targets.find(member.link, reader.position)
      : { ...member, stored: dataOf(reader, member.size, rest) };
    if (found instanceof Unreadable) {
      if (!leavesOut(scope, name)) batcher.add(fault(name, found));
      return;
    }
    const { size, sparse, stored } = found;
    yield* batcher.flush();
    const content = sparse ? fillHoles(stored, sparse, scope.expansion) : stored;
    yield* scope.open(name, content, scope, { size: sparse?.size ?? size });
  }

  try {
    for (let member = nextToWaitFor(); member || (await members.feed()); member = nextToWaitFor()) {
      if (batcher.isFull) yield* batcher.flush();
      if (!member) continue;
      const { size } = member;
      if (isSmall(size, scope) && !(await reader.fill(size))) throw truncated();
      const rest = { bytes: padded(size) };
      if (!tryAdd(member)) yield* open(member, rest);
      if (!(await reader.skip(rest.bytes))) throw truncated();
    }
  } catch (error) {
    yield* batcher.flush();
    throw error;
  } finally {
    await targets.close();
  }
  yield* batcher.flush();
}

/**
 * Yields a member's data, and subtracts what it has read from `rest.bytes`, so that the caller can skip the
 * remainder.
 */
async function* dataOf(reader: Reader, size: number, rest: { bytes: number }): AsyncGenerator<Buffer> {
  for (let left = size; left > 0; ) {
    const chunk = await reader.take(left);
    if (!chunk) throw new Unreadable("truncated", "the archive around it breaks off here");
    left -= chunk.length;
    rest.bytes -= chunk.length;
    yield chunk;
  }
}

const KINDS: Record<string, string> = { 3: "CharacterDevice", 4: "BlockDevice", M: "ContinuationFile" };

function notAFile({ type, link }: Member): Unreadable {
  if (type === "2")
    return new Unreadable("link", `a symbolic link to ${link}, which is not followed inside an archive`);
  const kind =
    type === "6"
      ? "a named pipe, not a file"
      : `a tar member of the type ${KINDS[type] ?? type}, not a plain file`;
  return new Unreadable("not-a-file", kind);
}
