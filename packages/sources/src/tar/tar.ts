import { Batcher } from "../batcher.ts";
import { type Entries, fault, view } from "../entry.ts";
import { Reader } from "../reader.ts";
import { isSmall, isSystemFile, leavesOut, markFolder, type Scope, skips, tryAddPlain } from "../scope.ts";
import { Unreadable } from "../unreadable.ts";
import { padded } from "./header.ts";
import { type Member, Members } from "./members.ts";
import { fillHoles } from "./sparse.ts";

export async function* readTar(archive: string, chunks: AsyncIterable<Buffer>, scope: Scope): Entries {
  const reader = new Reader(chunks);
  const members = new Members(reader, scope);
  const batcher = new Batcher(`${archive}/`, scope);
  const truncated = () => reader.failure ?? new Unreadable("the tar is truncated");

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
    if (type === "0" || type === "7" || type === "S") {
      const isAtHand = !member.sparse && isSmall(size, scope) && reader.left >= size;
      return isAtHand && tryAddPlain(inner, view(reader.bytes, reader.at, size), batcher, scope);
    }
    if (!leavesOut(scope, name)) batcher.add(fault(name, describeMember(member)));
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

  try {
    for (let member = nextToWaitFor(); member || (await members.feed()); member = nextToWaitFor()) {
      if (batcher.isFull) yield* batcher.flush();
      if (!member) continue;
      const { size, sparse } = member;
      if (isSmall(size, scope) && !(await reader.fill(size))) throw truncated();
      const rest = { bytes: padded(size) };
      if (!tryAdd(member)) {
        const stored = dataOf(reader, size, rest);
        const content = sparse ? fillHoles(stored, sparse, scope.expansion) : stored;
        yield* batcher.flush();
        yield* scope.open(batcher.prefix + member.name, content, scope, { size: sparse?.size ?? size });
      }
      if (!(await reader.skip(rest.bytes))) throw truncated();
    }
  } catch (error) {
    yield* batcher.flush();
    throw error;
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
    if (!chunk) throw new Unreadable("the archive around it breaks off here");
    left -= chunk.length;
    rest.bytes -= chunk.length;
    yield chunk;
  }
}

const KINDS: Record<string, string> = { 3: "CharacterDevice", 4: "BlockDevice", M: "ContinuationFile" };

function describeMember({ type, link }: Member): string {
  if (type === "2") return `a symbolic link to ${link}, which is not followed inside an archive`;
  if (type === "1")
    return `a hard link to ${link}, which has the same content; tar --hard-dereference stores both`;
  return type === "6"
    ? "a named pipe, not a file"
    : `a tar member of the type ${KINDS[type] ?? type}, not a plain file`;
}
