/** Every archive but a plain zip, tar or gzip, as entries. */
import { causeOf } from "@orecart/messages";
import { Batcher } from "../batcher.ts";
import { type Entries, fault } from "../entry.ts";
import { OverExpanded } from "../expansion.ts";
import { isSmall, takesPlain } from "../member.ts";
import { memberName } from "../names.ts";
import { isSystemFile, leavesOut, markFolder, type Scope, skips } from "../scope.ts";
import { type Compressor, hasContainerName } from "../sniff.ts";
import { Unreadable } from "../unreadable.ts";
import { type Source, Window } from "../window.ts";
import type { Part } from "./protocol.ts";
import { describeTrouble, type Pieces, unpack } from "./unpack.ts";

const partsOf = (source: Source): Part[] => [source instanceof Uint8Array ? source : { ...source, start: 0 }];

export async function* decompress(
  format: Compressor,
  source: Source,
  scope: Scope,
  onStrayBytes: () => void,
): AsyncGenerator<Buffer> {
  const noun = `the ${format} file`;
  const type = format === "Zstandard" ? "zstd" : format;
  for await (const { bytes, trouble } of unpack(
    { type, parts: partsOf(source), hasOwnNames: false },
    noun,
    scope,
  )) {
    yield bytes;
    if (trouble === "stray") onStrayBytes();
    else if (trouble) throw new Unreadable(describeTrouble(noun, trouble));
  }
}

export async function* readArchive(
  archive: string,
  format: "7z" | "RAR",
  source: Source,
  scope: Scope,
): Entries {
  const [version] = new Window(source).read(6, 1);
  const type = format === "RAR" && version === 1 ? "rar5" : format;
  const pieces = unpack({ type, parts: partsOf(source), hasOwnNames: true }, `the ${format} archive`, scope);
  const batcher = new Batcher(`${archive}/`, scope);
  markFolder(scope, batcher, archive);
  try {
    for await (const first of pieces) {
      const member = new Member(first, pieces);
      const inner = memberName(first.name);
      const name = batcher.prefix + inner;
      if (inner.endsWith("/")) {
        if (!isSystemFile(inner)) markFolder(scope, batcher, name);
      } else if (!skips(scope, name, inner) && !member.takes(inner, batcher, scope)) {
        yield* batcher.flush();
        yield* scope.open(name, member.content(), scope);
      }
      await member.skip();
      if (batcher.isFull) yield* batcher.flush();
    }
  } catch (error) {
    yield* batcher.flush();
    throw error;
  }
  yield* batcher.flush();
}

/** `parts` make a zip of just these members. Each gets its row, whatever becomes of the others. */
export async function* readZipped(
  members: { name: string; size: number }[],
  parts: Part[],
  batcher: Batcher,
  scope: Scope,
): Entries {
  const pieces = unpack({ type: "zip", parts, hasOwnNames: false }, "the entry", scope);
  let problem = describeTrouble("the entry", "damaged");
  let member: Member | undefined;
  try {
    for (const { name: inner, size } of members) {
      try {
        await member?.skip();
        const { done, value } = await pieces.next();
        member = done ? undefined : new Member(value, pieces);
      } catch (error) {
        if (error instanceof OverExpanded) throw error;
        [member, problem] = [undefined, causeOf(error)];
      }
      if (!member) batcher.add(fault(batcher.prefix + inner, problem));
      else if (!member.takes(inner, batcher, scope)) {
        yield* batcher.flush();
        yield* scope.open(batcher.prefix + inner, member.content(), scope, { size });
      }
    }
  } finally {
    await pieces.return(undefined);
  }
}

type Piece = Pieces extends AsyncGenerator<infer T> ? T : never;

class Member {
  #failure: unknown;

  constructor(
    private piece: Piece,
    private readonly pieces: Pieces,
  ) {}

  /** Deals with a member that came in one piece, and says so, unless it has to be opened. */
  takes(inner: string, batcher: Batcher, scope: Scope): boolean {
    const { isLast, trouble, bytes } = this.piece;
    if (!trouble) return isLast && isSmall(bytes.length, scope) && takesPlain(inner, bytes, batcher, scope);
    const name = batcher.prefix + inner;
    if (hasContainerName(inner) || !leavesOut(scope, name))
      batcher.add(fault(name, describeTrouble("the entry", trouble)));
    return true;
  }

  async *content(): AsyncGenerator<Buffer> {
    do yield this.piece.bytes;
    while (await this.#advance());
    if (this.piece.trouble) throw new Unreadable(describeTrouble("the entry", this.piece.trouble));
  }

  /** Passes over what was not read. A failure of the whole archive is thrown again here. */
  async skip(): Promise<void> {
    if (this.#failure) throw this.#failure;
    while (await this.#advance());
  }

  async #advance(): Promise<boolean> {
    if (this.piece.isLast) return false;
    try {
      this.piece = (await this.pieces.next()).value;
    } catch (error) {
      this.#failure = error;
      throw error;
    }
    return true;
  }
}
