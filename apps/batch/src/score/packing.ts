/**
 * Entries as a few flat arrays, which cross to a worker several times faster than a list of objects.
 *
 * Starting zlib costs more than inflating a floor. So small zip entries are framed as the members of one gzip
 * stream, which a single call inflates, checking each member's CRC and size as it goes.
 */
import { type Entry, view } from "@orecart/sources";

type Packed = {
  texts: string;
  numbers: Uint32Array;
  bytes: Uint8Array;
  members: Uint8Array;
  others: Entry[];
};

enum Form {
  /** Posted as it is, so it must hold no view of a larger buffer, which would be copied whole. */
  Other,
  File,
  Line,
  Bytes,
  Stored,
  Deflated,
  Member,
}
enum Field {
  Form,
  Depth,
  NameLength,
  Length,
  /** A line's number, or a zip entry's size. */
  Number,
  Crc,
  Count,
}

const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0);
const GZIP_TRAILER_BYTES = 8;
const FRAME_BYTES = GZIP_HEADER.length + GZIP_TRAILER_BYTES;
const LARGEST_MEMBER = 1 << 13;

export function pack(entries: Entry[]): { payload: Packed; transfer: ArrayBuffer[] } {
  const numbers = new Uint32Array(entries.length * Field.Count);
  const others: Entry[] = [];
  const texts: string[] = [];
  const pieces: Uint8Array[] = [];
  const zipped: (Entry & { kind: "zipped" })[] = [];
  for (let index = 0, at = 0; index < entries.length; index++, at += Field.Count) {
    const entry = entries[index];
    const form = formOf(entry);
    if (form === Form.Other) {
      others.push(entry);
      continue;
    }
    numbers[at + Field.Form] = form;
    numbers[at + Field.Depth] = entry.depth;
    numbers[at + Field.NameLength] = entry.name.length;
    texts.push(entry.name);
    if (entry.kind === "line") {
      texts.push(entry.text);
      numbers[at + Field.Length] = entry.text.length;
      numbers[at + Field.Number] = entry.line;
    } else if (entry.kind === "bytes" || entry.kind === "zipped") {
      numbers[at + Field.Length] = entry.bytes.length;
      if (entry.kind === "zipped" && form === Form.Member) zipped.push(entry);
      else pieces.push(entry.bytes);
    }
    if (entry.kind === "zipped") {
      numbers[at + Field.Number] = entry.size;
      numbers[at + Field.Crc] = entry.crc;
    }
  }
  const [bytes, members] = [concatenate(pieces), frame(zipped)];
  return {
    payload: { texts: texts.join(""), numbers, bytes, members, others },
    transfer: [numbers.buffer, bytes.buffer, members.buffer],
  };
}

function formOf(entry: Entry): Form {
  switch (entry.kind) {
    case "file":
      return entry.path ? Form.Other : Form.File;
    case "line":
      return Form.Line;
    case "bytes":
      return entry.note ? Form.Other : Form.Bytes;
    case "zipped":
      if (!entry.deflated) return Form.Stored;
      return entry.size <= LARGEST_MEMBER ? Form.Member : Form.Deflated;
    default:
      return Form.Other;
  }
}

function concatenate(pieces: Uint8Array[]) {
  const bytes = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes;
}

function frame(entries: (Entry & { kind: "zipped" })[]) {
  const members = new Uint8Array(entries.reduce((sum, entry) => sum + entry.bytes.length + FRAME_BYTES, 0));
  const trailers = new DataView(members.buffer);
  let at = 0;
  for (const { bytes, crc, size } of entries) {
    members.set(GZIP_HEADER, at);
    members.set(bytes, at + GZIP_HEADER.length);
    at += bytes.length + FRAME_BYTES;
    trailers.setUint32(at - GZIP_TRAILER_BYTES, crc, true);
    trailers.setUint32(at - GZIP_TRAILER_BYTES / 2, size, true);
  }
  return members;
}

export function* unpack(payload: unknown): Generator<Entry> {
  const { numbers, texts, bytes, members, others } = payload as Packed;
  const inflated = inflateMembers(members, numbers);
  const cursor = { text: 0, bytes: 0, members: 0, inflated: 0, others: 0 };
  const text = (length: number) => {
    cursor.text += length;
    return texts.slice(cursor.text - length, cursor.text);
  };
  for (let at = 0; at < numbers.length; at += Field.Count) {
    const form = numbers[at + Field.Form];
    const depth = numbers[at + Field.Depth];
    const length = numbers[at + Field.Length];
    const size = numbers[at + Field.Number];
    const crc = numbers[at + Field.Crc];
    const name = text(numbers[at + Field.NameLength]);
    if (form === Form.Other) yield others[cursor.others++];
    else if (form === Form.File) yield { kind: "file", name, depth };
    else if (form === Form.Line)
      yield { kind: "line", name, depth, line: numbers[at + Field.Number], text: text(length) };
    else if (form !== Form.Member) {
      const own = view(bytes, cursor.bytes, length);
      cursor.bytes += length;
      yield form === Form.Bytes
        ? { kind: "bytes", name, depth, bytes: own }
        : { kind: "zipped", name, depth, bytes: own, deflated: form === Form.Deflated, size, crc };
    } else if (inflated) {
      yield { kind: "bytes", name, depth, bytes: view(inflated, cursor.inflated, size) };
      cursor.inflated += size;
    } else {
      yield {
        kind: "zipped",
        name,
        depth,
        bytes: view(members, cursor.members + GZIP_HEADER.length, length),
        deflated: true,
        size,
        crc,
      };
      cursor.members += length + FRAME_BYTES;
    }
  }
}

/** Undefined if any member is damaged. They are then inflated one by one, to learn which. */
function inflateMembers(members: Uint8Array, numbers: Uint32Array): Uint8Array | undefined {
  if (members.length === 0) return undefined;
  let size = 0;
  for (let at = 0; at < numbers.length; at += Field.Count) {
    if (numbers[at + Field.Form] === Form.Member) size += numbers[at + Field.Number];
  }
  try {
    const limits = { chunkSize: Math.max(size + 1, 64), maxOutputLength: size + 1 };
    const inflated = process.getBuiltinModule("node:zlib").gunzipSync(members, limits);
    return inflated.length === size ? inflated : undefined;
  } catch {
    return undefined;
  }
}
