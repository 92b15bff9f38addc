import { promisify } from "node:util";
import { crc32, deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import yauzl from "yauzl";
import { content, damage, hex, listed, OUR_MESSAGE, pathName } from "./listed.ts";

/** Little-endian numbers of the given widths. */
const fields = (widths, ...values) =>
  Buffer.concat(
    values.map((value, index) => {
      const bytes = Buffer.alloc(8);
      bytes.writeBigUInt64LE(BigInt(value));
      return bytes.subarray(0, Number(widths[index]));
    }),
  );
const extra = (id, ...parts) => Buffer.concat([fields("22", id, Buffer.concat(parts).length), ...parts]);

function zipOf({ members, is64 = false, comment = "" }) {
  const [body, directory] = [[], []];
  let offset = 0;
  for (const { name, bytes, deflated, wide, described, unicodePath, note = "" } of members) {
    const stored = deflated ? deflateRawSync(bytes) : bytes;
    const raw = Buffer.from(unicodePath ? "old" : name);
    const flags = (typeof name === "string" && !unicodePath ? 0x800 : 0) | (described ? 8 : 0);
    const start = fields("2224", 20, flags, deflated ? 8 : 0, 0);
    const sums = fields("444", crc32(bytes), stored.length, bytes.length);
    const padding = extra(0xcafe, Buffer.from(note));
    const local = [fields("4", 0x04034b50), start, described ? Buffer.alloc(12) : sums];
    local.push(fields("22", raw.length, padding.length), raw, padding, stored, ...(described ? [sums] : []));
    const narrow = [bytes.length, stored.length, offset].map((value, index) =>
      wide?.[index] ? 0xffffffff : value,
    );
    const moved = [bytes.length, stored.length, offset].filter((_, index) => wide?.[index]);
    const extras = Buffer.concat([
      ...(moved.length > 0 ? [extra(1, fields("888", ...moved))] : []),
      ...(unicodePath ? [extra(0x7075, fields("14", 1, crc32(raw)), Buffer.from(name))] : []),
    ]);
    directory.push(fields("42", 0x02014b50, 20), start, fields("444", crc32(bytes), narrow[1], narrow[0]));
    directory.push(
      fields("2222244", raw.length, extras.length, note.length, 0, 0, 0, narrow[2]),
      raw,
      extras,
      Buffer.from(note),
    );
    body.push(...local);
    offset += Buffer.concat(local).length;
  }
  const [count, size] = [members.length, Buffer.concat(directory).length];
  const end64 = [
    fields("4822448888", 0x06064b50, 44, 45, 45, 0, 0, count, count, size, offset),
    fields("4484", 0x07064b50, 0, offset + size, 1),
  ];
  const stated = is64 ? [0xffff, 0xffff, 0xffffffff, 0xffffffff] : [count, count, size, offset];
  const end = fields("42222442", 0x06054b50, 0, 0, ...stated, comment.length);
  return Buffer.concat([...body, ...directory, ...(is64 ? end64 : []), end, Buffer.from(comment)]);
}

const zips = (bytes) =>
  fc.record({
    members: fc.array(
      fc.record({
        name: pathName,
        bytes,
        deflated: fc.boolean(),
        wide: fc.tuple(fc.boolean(), fc.boolean(), fc.boolean()),
        described: fc.boolean(),
        unicodePath: fc.boolean(),
        note: fc.string(),
      }),
      { minLength: 1 },
    ),
    is64: fc.boolean(),
    comment: fc.string(),
  });

async function byYauzl(bytes) {
  const zip = await promisify(yauzl.fromBuffer)(bytes, { lazyEntries: true });
  const entries = [];
  while (entries.length < zip.entryCount) {
    const entry = await new Promise((resolve, reject) =>
      zip.removeAllListeners().on("entry", resolve).on("error", reject).readEntry(),
    );
    const stream = await promisify(zip.openReadStream.bind(zip))(entry);
    entries.push([entry.fileName, hex(Buffer.concat(await stream.toArray()))]);
  }
  return entries;
}

test("lists what yauzl lists, and the same behind a prefix or before stray bytes", async () => {
  const property = fc.asyncProperty(zips(content), fc.boolean(), async (zip, eager) => {
    const bytes = zipOf(zip);
    const expected = await byYauzl(bytes);
    for (const parts of [[bytes], [Buffer.from("#!/bin/sh\n"), bytes], [bytes, Buffer.from("\r\n")]]) {
      expect((await listed(Buffer.concat(parts), { eager })).entries).toEqual(expected);
    }
  });
  await fc.assert(property, { seed: 11, numRuns: 100 });
});

test("damage gives rows with our own messages, and never other bytes than were stored", async () => {
  const small = fc.string({ minLength: 1 }).map((text) => Buffer.from(`S${text}`));
  const property = fc.asyncProperty(zips(small), damage, async (zip, spoil) => {
    const { entries } = await listed(spoil(zipOf(zip)));
    const stored = zip.members.map(({ bytes }) => hex(bytes));
    expect(entries).not.toEqual([]);
    for (const [name, found] of entries) {
      if (found.startsWith("!")) expect(found).toMatch(OUR_MESSAGE);
      // Without its signature, the zip is one plain file.
      else if (name !== "") expect(stored).toContain(found);
    }
    if (entries.length < stored.length) expect(entries.at(-1)[0]).toBe("");
  });
  await fc.assert(property, { seed: 12, numRuns: 600 });
});

test("a comment that looks like an end record misleads nothing", async () => {
  const members = [{ name: "x", bytes: Buffer.from("S") }];
  const bytes = zipOf({ members, comment: `PK\x05\x06${"-".repeat(30)}` });
  expect((await listed(bytes)).entries).toEqual([["x", hex("S")]]);
});

test("a legacy name is never split inside a character, and is noted unless its encoding is given", async () => {
  // In Shift-JIS, the second byte of 表 is that of a backslash.
  const name = Buffer.from("a\\\x95\\\x8e\xa6.txt", "latin1");
  const bytes = zipOf({ members: [{ name, bytes: Buffer.from("S") }] });
  expect(await listed(bytes)).toEqual({
    entries: [["a/ò\\Äª.txt", hex("S")]],
    notes: [expect.stringMatching(/--name-encoding/)],
  });
  expect(await listed(bytes, { nameEncoding: "shift_jis" })).toEqual({
    entries: [["a/表示.txt", hex("S")]],
    notes: [],
  });
});
