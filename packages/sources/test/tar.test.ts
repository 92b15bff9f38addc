import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { Header, Parser, Pax } from "tar";
import { expect, test } from "vitest";
import { content, damage, hex, listed, OUR_MESSAGE, pathName } from "./listed.ts";

const END = Buffer.alloc(1024);
const pad = (bytes) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 511)]);

function headerOf(fields) {
  const header = new Header({ mode: 0o644, mtime: new Date(0), type: "File", ...fields });
  header.encode();
  return header;
}

/** A name that fits no header goes before it, in POSIX's way or in GNU's. */
function memberOf({ name, bytes, isGnu = false, isFolder = false }) {
  const fields = isFolder
    ? { path: `${name}/`, size: 0, type: "Directory" }
    : { path: name, size: bytes.length };
  const { block, needPax } = headerOf(fields);
  const long = Buffer.from(`${fields.path}\0`);
  const before = isGnu
    ? [headerOf({ path: "././@LongLink", type: "NextFileHasLongPath", size: long.length }).block, pad(long)]
    : [new Pax(fields).encode()];
  return Buffer.concat([...(needPax ? before : []), block, pad(isFolder ? Buffer.alloc(0) : bytes)]);
}

const members = (bytes) =>
  fc.array(
    fc.record({ name: pathName, bytes, isGnu: fc.boolean(), isFolder: fc.nat(4).map((n) => n === 4) }),
    { minLength: 1 },
  );

function byTar(bytes) {
  const entries = [];
  const onReadEntry = (entry) => {
    const parts = [];
    entry.on("data", (part) => parts.push(part));
    entry.on("end", () => entry.type === "File" && entries.push([entry.path, hex(Buffer.concat(parts))]));
  };
  return new Promise((resolve, reject) =>
    new Parser({ strict: true, onReadEntry })
      .on("end", () => resolve(entries))
      .on("error", reject)
      .end(bytes),
  );
}

/** Each member of a gzip comes out as a chunk of its own. */
function inChunks(bytes, cuts) {
  const ends = [...cuts.map((cut) => cut % bytes.length).sort((a, b) => a - b), bytes.length];
  return Buffer.concat(ends.map((end, index) => gzipSync(bytes.subarray(ends[index - 1] ?? 0, end))));
}

test("lists what the tar library lists, however it is cut into chunks and however it ends", async () => {
  const ending = fc.constantFrom(
    END,
    Buffer.alloc(0),
    END.subarray(512),
    Buffer.concat([END, Buffer.alloc(700, "junk")]),
  );
  const property = fc.asyncProperty(
    members(content),
    fc.array(fc.nat()),
    ending,
    fc.boolean(),
    async (all, cuts, end, eager) => {
      const body = Buffer.concat(all.map(memberOf));
      const { entries } = await listed(inChunks(Buffer.concat([body, end]), cuts), { eager });
      expect(entries).toEqual(await byTar(Buffer.concat([body, END])));
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 150 });
});

test("a cut inside a member is reported, after the members before it", async () => {
  const property = fc.asyncProperty(
    members(content),
    pathName,
    content,
    fc.nat(),
    async (all, name, bytes, cut) => {
      const [body, last] = [Buffer.concat(all.map(memberOf)), memberOf({ name, bytes })];
      const before = await byTar(Buffer.concat([body, END]));
      const { entries } = await listed(
        Buffer.concat([body, last.subarray(0, 1 + (cut % (last.length - 1)))]),
      );
      expect(entries.slice(0, before.length)).toEqual(before);
      expect(entries.at(-1)).toEqual(["", "!the tar is truncated"]);
    },
  );
  await fc.assert(property, { seed: 14, numRuns: 100 });
});

test("damage gives rows with our own messages, even where the checksum is put right", async () => {
  const small = fc.string().map((text) => Buffer.from(text));
  const edit = fc.tuple(
    fc.constantFrom(124, 125, 130, 134, 135, 156, 156, 156, 257, 345, 482),
    fc.constantFrom(..."\x80\xff 079xLKSgD\0"),
  );
  const property = fc.asyncProperty(
    members(small),
    fc.array(edit, { maxLength: 3 }),
    damage,
    fc.boolean(),
    async (all, edits, spoil, isGzipped) => {
      const bytes = Buffer.concat([...all.map(memberOf), END]);
      for (const [at, character] of edits) bytes.write(character, at, "latin1");
      const sum = bytes
        .fill(" ", 148, 156)
        .subarray(0, 512)
        .reduce((total, byte) => total + byte);
      bytes.write(`${sum.toString(8)}\0`, 148);
      const { entries } = await listed(spoil(isGzipped ? gzipSync(bytes) : bytes));
      for (const [, found] of entries) if (found.startsWith("!")) expect(found).toMatch(OUR_MESSAGE);
    },
  );
  await fc.assert(property, { seed: 15, numRuns: 600 });
});

test("old headers that fill the last record are no second tar, but a tar joined on is", async () => {
  const body = Buffer.concat(
    Array.from({ length: 12 }, (_, index) => memberOf({ name: `f${index}`, bytes: Buffer.from("S") })),
  );
  const stale = body.subarray(body.length + END.length - 10_240, 10_240);
  expect((await listed(Buffer.concat([body, END, stale]))).entries).toHaveLength(12);
  expect((await listed(Buffer.concat([body, END, body, END]))).entries).toHaveLength(24);
});

test("a gzip may have a name, padding or a stray byte, but not a second member that is spoilt", async () => {
  const gzip = gzipSync("S*");
  const named = Buffer.concat([gzip.subarray(0, 10), Buffer.from("\x02\0abname\0note\0"), gzip.subarray(10)]);
  named[3] = 4 | 8 | 16;
  const after = (rest) => listed(Buffer.concat([named, Buffer.from(rest)]));
  expect(await after(Buffer.alloc(2000))).toEqual({ entries: [["", hex("S*")]], notes: [] });
  expect(await after("\n")).toEqual({ entries: [["", hex("S*")]], notes: [expect.stringMatching(/stray/)] });
  expect((await after(gzip.subarray(0, -1))).entries).toEqual([["", "!the gzip file is truncated"]]);
  expect((await after("x".repeat(2000))).entries).toEqual([["", expect.stringMatching(/damaged/)]]);
});
