/**
 * Entries that are neither stored nor deflated go to 7-Zip. Neighbours are put into a small zip of their own, so
 * that it is started once for many, and has no say in their names or order.
 */
import type { Batcher } from "../batcher.ts";
import { BATCH, BATCH_BYTES, type Entries } from "../entry.ts";
import type { Scope } from "../scope.ts";
import type { ByteRange } from "../seven-zip/threads.ts";
import { sizeOf, type Window } from "../window.ts";
import type { Member } from "./member.ts";
import { Central, End, Local } from "./records.ts";

/** The flags that are options of a method, such as whether LZMA has an end marker. */
const METHOD_FLAGS = 0b110;
/** The fields from the flags to the name's length, which both headers have. */
const SHARED_BYTES = Central.ExtraLength - Central.Flags;
/** Every member of the small zip has this name. The real names are kept here, and matched by order. */
const NAME = Buffer.from("a");

export class OtherMethods {
  #waiting: { member: Member; start: number }[] = [];
  #weight = 0;

  constructor(
    private readonly window: Window,
    private readonly batcher: Batcher,
    private readonly scope: Scope,
  ) {}

  get count(): number {
    return this.#waiting.length;
  }

  hasRoomFor({ size, storedSize }: Member): boolean {
    return this.count < BATCH && this.#weight + size + storedSize <= BATCH_BYTES;
  }

  add(member: Member, start: number): void {
    this.#waiting.push({ member, start });
    this.#weight += member.size + member.storedSize;
  }

  async *read(): Entries {
    const waiting = this.#waiting.splice(0);
    this.#weight = 0;
    if (waiting.length === 0) return;
    const { readZipped } = await import("../seven-zip/archive.ts");
    const members = waiting.map(({ member }) => member);
    yield* readZipped(members, this.#zipOf(waiting), this.batcher, this.scope);
  }

  #zipOf(waiting: { member: Member; start: number }[]): ByteRange[] {
    const { source } = this.window;
    const ranges: ByteRange[] = [];
    const directory: Buffer[] = [];
    let offset = 0;
    for (const { member, start } of waiting) {
      const size = Math.max(0, Math.min(member.storedSize, sizeOf(source) - start));
      const central = centralHeader(member, size, offset);
      const local = Buffer.alloc(Local.Bytes);
      local.writeUInt32LE(Local.Signature);
      central.copy(local, Local.Flags, Central.Flags, Central.Flags + SHARED_BYTES);
      const data =
        source instanceof Uint8Array ? this.window.read(start, size).slice() : { fd: source.fd, start, size };
      ranges.push(Buffer.concat([local, NAME]), data);
      directory.push(central, NAME);
      offset += Local.Bytes + NAME.length + size;
    }
    const end = Buffer.alloc(End.Bytes);
    end.writeUInt32LE(End.Signature);
    end.writeUInt16LE(waiting.length, End.CountOnDisk);
    end.writeUInt16LE(waiting.length, End.Count);
    end.writeUInt32LE(waiting.length * (Central.Bytes + NAME.length), End.DirectorySize);
    end.writeUInt32LE(offset >>> 0, End.DirectoryStart);
    return [...ranges, Buffer.concat([...directory, end])];
  }
}

function centralHeader({ flags, method, crc, size }: Member, storedSize: number, offset: number): Buffer {
  const header = Buffer.alloc(Central.Bytes);
  header.writeUInt32LE(Central.Signature);
  header.writeUInt16LE(flags & METHOD_FLAGS, Central.Flags);
  header.writeUInt16LE(method, Central.Method);
  header.writeUInt32LE(crc, Central.Crc);
  header.writeUInt32LE(Math.min(storedSize, 0xfffffffe), Central.StoredSize);
  header.writeUInt32LE(Math.min(size, 0xfffffffe), Central.Size);
  header.writeUInt16LE(NAME.length, Central.NameLength);
  header.writeUInt32LE(offset, Central.Offset);
  return header;
}
