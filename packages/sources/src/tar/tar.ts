import { Batcher } from "../batcher.ts";
import { asBuffer, type Entries, fault, view } from "../entry.ts";
import { isSmall, takesPlain } from "../member.ts";
import { Reader } from "../reader.ts";
import { isSystemFile, leavesOut, markFolder, type Scope, skips } from "../scope.ts";
import { Unreadable } from "../unreadable.ts";
import { padded } from "./header.ts";
import { type Member, Members } from "./members.ts";
import { fillHoles } from "./sparse.ts";

/** By their letters. A volume's label counts as a folder. */
const FILES = "07S";
const FOLDERS = "5DV";

export async function* readTar(archive: string, chunks: AsyncIterable<Buffer>, scope: Scope): Entries {
  const reader = new Reader(chunks);
  const members = new Members(reader, scope);
  const batcher = new Batcher(`${archive}/`, scope);
  const truncated = () => reader.failure ?? new Unreadable("the tar is truncated");
  try {
    for (;;) {
      if (batcher.isFull) yield* batcher.flush();
      const member = members.take();
      if (member === undefined) {
        if (await members.feed()) continue;
        break;
      }
      const { name: inner, type, size, sparse } = member;
      const name = batcher.prefix + inner;
      const isFolder = FOLDERS.includes(type) || (size === 0 && inner.endsWith("/"));
      const rest = { bytes: padded(size) };
      if (isFolder) {
        if (!isSystemFile(inner)) markFolder(scope, batcher, name);
      } else if (skips(scope, name, inner)) {
        // It has been counted.
      } else if (!FILES.includes(type)) {
        if (!leavesOut(scope, name)) batcher.add(fault(name, describeMember(member)));
      } else if (sparse || !isSmall(size, scope)) {
        const stored = dataOf(reader, size, rest);
        yield* batcher.flush();
        yield* scope.open(name, sparse ? fillHoles(stored, sparse, scope.expansion) : stored, scope, {
          size: sparse?.size ?? size,
        });
      } else {
        if (reader.left < size && !(await reader.fill(size))) throw truncated();
        const bytes = view(reader.bytes, reader.at, size);
        if (!takesPlain(inner, bytes, batcher, scope)) {
          yield* batcher.flush();
          yield* scope.open(name, [asBuffer(bytes)], scope);
        }
      }
      if (reader.left >= rest.bytes) reader.at += rest.bytes;
      else if (!(await reader.skip(rest.bytes))) throw truncated();
    }
  } catch (error) {
    yield* batcher.flush();
    throw error;
  }
  yield* batcher.flush();
}

/** A large member is streamed, since it may be an archive or too large. What is not read stays in `rest`. */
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
