/** Lists the entries of the archives that need 7-Zip, which is all but a plain zip, tar or gzip. */
import { Batcher } from "../batcher.ts";
import { type Entries, fault } from "../entry.ts";
import { memberName } from "../names.ts";
import { isSmall, isSystemFile, leavesOut, markFolder, type Scope, skips, tryAddPlain } from "../scope.ts";
import { type Compressor, hasContainerName } from "../sniff.ts";
import { OverExpanded } from "../unreadable.ts";
import { type Source, Window } from "../window.ts";
import type { ByteRange } from "./threads.ts";
import { errorFor, type Pieces, unpack } from "./unpack.ts";

const rangesOf = (source: Source): ByteRange[] => [
  source instanceof Uint8Array ? source : { ...source, start: 0 },
];

export async function* decompress(
  format: Compressor,
  source: Source,
  scope: Scope,
  onStrayBytes: () => void,
): AsyncGenerator<Buffer> {
  const noun = `the ${format} file`;
  const type = format === "Zstandard" ? "zstd" : format;
  for await (const { bytes, defect } of unpack(
    { type, ranges: rangesOf(source), hasOwnNames: false },
    noun,
    scope,
  )) {
    yield bytes;
    if (defect === "stray") onStrayBytes();
    else if (defect) throw errorFor(noun, defect);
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
  const pieces = unpack(
    { type, ranges: rangesOf(source), hasOwnNames: true },
    `the ${format} archive`,
    scope,
  );
  const batcher = new Batcher(`${archive}/`, scope);
  markFolder(scope, batcher, archive);
  try {
    for await (const first of pieces) {
      const member = new MemberReader(first, pieces);
      const inner = memberName(first.name);
      const name = batcher.prefix + inner;
      if (inner.endsWith("/")) {
        if (!isSystemFile(inner)) markFolder(scope, batcher, name);
      } else if (!skips(scope, name, inner) && !member.tryAdd(inner, batcher, scope)) {
        yield* batcher.flush();
        yield* scope.open(name, member.content(), scope, { checksum: {} });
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

/**
 * Lists the members of a zip that use an unusual compression method. Joined, `ranges` are a zip of just these
 * members. Each member gets an entry, even if the others fail.
 */
export async function* readZipped(
  members: { name: string; size: number }[],
  ranges: ByteRange[],
  batcher: Batcher,
  scope: Scope,
): Entries {
  const pieces = unpack({ type: "zip", ranges, hasOwnNames: false }, "the entry", scope);
  let defect: unknown = errorFor("the entry", "damaged");
  let member: MemberReader | undefined;
  try {
    for (const { name: inner, size } of members) {
      try {
        await member?.skip();
        const { done, value } = await pieces.next();
        member = done ? undefined : new MemberReader(value, pieces);
      } catch (error) {
        if (error instanceof OverExpanded) throw error;
        member = undefined;
        defect = error;
      }
      if (!member) batcher.add(fault(batcher.prefix + inner, defect));
      else if (!member.tryAdd(inner, batcher, scope)) {
        yield* batcher.flush();
        yield* scope.open(batcher.prefix + inner, member.content(), scope, { size, checksum: {} });
      }
    }
  } finally {
    await pieces.return(undefined);
  }
}

type PieceWithBytes = Pieces extends AsyncGenerator<infer T> ? T : never;

class MemberReader {
  #failure: unknown;

  constructor(
    private piece: PieceWithBytes,
    private readonly pieces: Pieces,
  ) {}

  /**
   * Adds a member that came in one piece to the batch, or a fault if it has a defect. Returns false if the member
   * has to be opened instead.
   */
  tryAdd(inner: string, batcher: Batcher, scope: Scope): boolean {
    const { isLast, defect, bytes } = this.piece;
    if (!defect) return isLast && isSmall(bytes.length, scope) && tryAddPlain(inner, bytes, batcher, scope);
    const name = batcher.prefix + inner;
    if (hasContainerName(inner) || !leavesOut(scope, name))
      batcher.add(fault(name, errorFor("the entry", defect)));
    return true;
  }

  async *content(): AsyncGenerator<Buffer> {
    do yield this.piece.bytes;
    while (await this.#advance());
    if (this.piece.defect) throw errorFor("the entry", this.piece.defect);
  }

  /**
   * Skips the part of the member that was not read. If the whole archive has failed, that error is thrown again
   * here.
   */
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
