/**
 * Neighbouring lines or zip members that are still in their file. The main thread only notes where each one lies. The
 * worker that solves them reads and names them, through the same file descriptor.
 */
import { Block } from "./block.ts";
import { type Batch, type Entry, fault, viewsOf } from "./entry.ts";
import type { Expansion } from "./expansion.ts";
import { readFully } from "./read-entry.ts";
import { Unreadable } from "./unreadable.ts";
import { WINDOW_BYTES, Window } from "./window.ts";
import { FRAME_BYTES, frame, inflateFrames } from "./zip/frames.ts";
import { dataStart, missingHeader } from "./zip/local-header.ts";
import { type Member, readMember } from "./zip/member.ts";

export type OpenFile = { fd: number; size: number };

/** The numbers that `places` holds for each entry. */
export enum Place {
  /** A line's number, or the position of a member's record in the directory. */
  Key,
  /** The position of the line, or of the member's header. */
  Start,
  Length,
  Count,
}

/** `prefix` is the text that every name begins with. For lines, it is the file's whole name. */
export type FileBlockData = {
  kind: "line" | "zipped";
  file: OpenFile;
  prefix: string;
  depth: number;
  nameEncoding?: string;
  places: Float64Array;
};

type Readable = Pick<Batch<Entry>, "length" | "at">;

/** A worker reads each block into the same memory, since it has solved the last by then. */
let scratch = new Uint8Array();
const WINDOW_BUFFERS = [new Uint8Array(WINDOW_BYTES), new Uint8Array(WINDOW_BYTES)];

function reserve(length: number): void {
  if (length <= scratch.length) return;
  const larger = new Uint8Array(2 * length);
  larger.set(scratch);
  scratch = larger;
}

/** The listing has already counted the names that are not UTF-8. */
const UNCOUNTED = { warnings: { names: 0, strayBytes: 0, unended: 0 } };

const changed = () => new Unreadable("truncated", "the file changed while it was read");

export class FileBlock implements Batch<Entry> {
  /** This is private so that it is not copied when the block is posted. */
  readonly #expansion: Expansion | undefined;

  /** `weight` is about how many bytes its entries have. */
  constructor(
    readonly data: FileBlockData,
    readonly weight = 0,
    expansion?: Expansion,
  ) {
    this.#expansion = expansion;
  }

  get length(): number {
    return this.data.places.length / Place.Count;
  }

  /** Reads one entry by itself. */
  at(index: number): Entry {
    const { kind, file, prefix, depth, places } = this.data;
    const [key, start, length] = places.subarray(index * Place.Count);
    const window = new Window(file);
    let name = kind === "line" ? `${prefix}#${key}` : prefix;
    try {
      if (kind === "line") {
        const bytes = window.read(start, length);
        if (bytes.length < length) throw changed();
        return { kind, name: prefix, depth, line: key, bytes };
      }
      const { name: inner, storedSize, size, crc, deflated } = this.#memberAt(window, key);
      name += inner;
      const from = dataStart(window, start);
      if (from < 0) throw missingHeader();
      const bytes = window.read(from, storedSize).slice();
      return { kind, name, depth, bytes, size, crc, deflated, expansion: this.#expansion };
    } catch (error) {
      return fault(name, error);
    }
  }

  *[Symbol.iterator](): Iterator<Entry> {
    for (let index = 0; index < this.length; index++) yield this.at(index);
  }

  slice(from: number, to = this.length): FileBlock {
    const places = this.data.places.slice(from * Place.Count, to * Place.Count);
    return new FileBlock(
      { ...this.data, places },
      (this.weight * (to - from)) / this.length,
      this.#expansion,
    );
  }

  filter(keeps: (entry: Entry) => boolean): Entry[] {
    return [...this].filter(keeps);
  }

  /**
   * Reads all the entries at once. Their bytes are valid until the next block is read. If any is damaged, the block is
   * returned as it is, so that reading them one by one shows which.
   */
  read(): Readable {
    try {
      return (this.data.kind === "line" ? this.#readLines() : this.#readMembers()) ?? this;
    } catch {
      return this;
    }
  }

  #readLines(): Readable | undefined {
    const { file, prefix: name, depth, places } = this.data;
    const first = places[Place.Start];
    const last = places.length - Place.Count;
    const length = places[last + Place.Start] + places[last + Place.Length] - first;
    reserve(length);
    const bytes = scratch.subarray(0, length);
    if (readFully(file.fd, bytes, first) < bytes.length) return undefined;
    const view = viewsOf(bytes);
    return {
      length: this.length,
      at(index) {
        const at = index * Place.Count;
        return {
          kind: "line",
          name,
          depth,
          line: places[at + Place.Key],
          bytes: view(places[at + Place.Start] - first, places[at + Place.Length]),
        };
      },
    };
  }

  #readMembers(): Readable | undefined {
    const { file, prefix, depth, places } = this.data;
    const { length } = this;
    const [directory, content] = WINDOW_BUFFERS.map((buffer) => new Window(file, buffer));
    const names: string[] = [];
    const ends = new Uint32Array(length);
    for (let index = 0, used = 0; index < length; index++) {
      const member = this.#memberAt(directory, places[index * Place.Count + Place.Key]);
      const start = dataStart(content, places[index * Place.Count + Place.Start]);
      if (start < 0) return undefined;
      reserve(used + member.storedSize + FRAME_BYTES);
      used = frame(content.read(start, member.storedSize), member, scratch, used);
      ends[index] = used;
      names.push(member.name);
    }
    const inflated = inflateFrames(scratch.subarray(0, ends[length - 1]), ends);
    if (!inflated) return undefined;
    const { byteEnds } = inflated;
    const view = viewsOf(inflated.bytes);
    return {
      length,
      at(index) {
        const start = index === 0 ? 0 : byteEnds[index - 1];
        return {
          kind: "bytes",
          name: prefix + names[index],
          depth,
          bytes: view(start, byteEnds[index] - start),
        };
      },
    };
  }

  #memberAt(window: Window, position: number): Member {
    const member = readMember(window, position, { nameEncoding: this.data.nameEncoding, tally: UNCOUNTED });
    if (!member) throw changed();
    return member;
  }
}

/** Rebuilds a batch of entries that was posted to this thread, so that it can be read. */
export function received(posted: unknown): Readable {
  if (Array.isArray(posted)) return posted;
  const { data } = posted as Block | FileBlock;
  return "places" in data ? new FileBlock(data).read() : new Block(data).inflated();
}
