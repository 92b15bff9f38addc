/** Entries as a few flat arrays, which cross to a worker several times faster than a list of objects. */
import type { Entry } from "../sources/entry.ts";

type Packed = { names: string; numbers: Float64Array; bytes: Uint8Array; others: Entry[] };

enum Form {
  Other,
  File,
  Bytes,
  Stored,
  Deflated,
}
/** Form, depth, name length, byte length, inflated size, CRC. */
const FIELDS = 6;

export function pack(entries: Entry[]): { payload: Packed; transfer: ArrayBuffer[] } {
  const numbers = new Float64Array(entries.length * FIELDS);
  const bytes = new Uint8Array(
    entries.reduce((sum, entry) => sum + ("bytes" in entry ? entry.bytes.length : 0), 0),
  );
  const others: Entry[] = [];
  const names: string[] = [];
  let filled = 0;
  for (const [index, entry] of entries.entries()) {
    const form = formOf(entry);
    if (form === Form.Other) {
      others.push(entry);
      continue;
    }
    const at = index * FIELDS;
    names.push(entry.name);
    numbers[at] = form;
    numbers[at + 1] = entry.depth;
    numbers[at + 2] = entry.name.length;
    if ("bytes" in entry) {
      bytes.set(entry.bytes, filled);
      filled += entry.bytes.length;
      numbers[at + 3] = entry.bytes.length;
    }
    if (entry.kind === "zipped") {
      numbers[at + 4] = entry.size;
      numbers[at + 5] = entry.crc;
    }
  }
  return {
    payload: { names: names.join(""), numbers, bytes, others },
    transfer: [numbers.buffer, bytes.buffer],
  };
}

function formOf(entry: Entry): Form {
  if (entry.kind === "zipped") return entry.deflated ? Form.Deflated : Form.Stored;
  if (entry.kind === "bytes") return Form.Bytes;
  return entry.kind === "file" && !entry.path ? Form.File : Form.Other;
}

export function* unpack(payload: unknown): Generator<Entry> {
  const packed = payload as Packed;
  const { numbers } = packed;
  for (let at = 0, nameAt = 0, byteAt = 0, otherAt = 0; at < numbers.length; at += FIELDS) {
    const form = numbers[at];
    const depth = numbers[at + 1];
    const name = packed.names.slice(nameAt, nameAt + numbers[at + 2]);
    nameAt += name.length;
    if (form === Form.Other) yield packed.others[otherAt++];
    else if (form === Form.File) yield { kind: "file", name, depth };
    else {
      const bytes = packed.bytes.subarray(byteAt, byteAt + numbers[at + 3]);
      byteAt += bytes.length;
      yield form === Form.Bytes
        ? { kind: "bytes", name, depth, bytes }
        : {
            kind: "zipped",
            name,
            depth,
            bytes,
            deflated: form === Form.Deflated,
            size: numbers[at + 4],
            crc: numbers[at + 5],
          };
    }
  }
}
