import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { DEFAULT_LIMITS, Listing, readEntry } from "@orecart/sources";
import { expect, onTestFinished, test } from "vitest";

/** Writes a zip as macOS does, with every number cut to 32 bits. A member given as a size is a hole in the file. */
function writeWrappedZip(path, members) {
  const fd = openSync(path, "w");
  const record = (length, words, name = "") => {
    const bytes = Buffer.concat([Buffer.alloc(length), Buffer.from(name)]);
    for (const [at, value] of Object.entries(words)) bytes.writeUInt32LE(value % 2 ** 32, Number(at));
    return bytes;
  };
  const directory = [];
  let offset = 0;
  for (const [name, data] of Object.entries(members)) {
    const [size, crc] = typeof data === "number" ? [data, 0] : [data.length, crc32(data)];
    writeSync(fd, record(30, { 0: 0x04034b50, 26: name.length }, name + (crc ? data : "")), {
      position: offset,
    });
    directory.push(
      record(46, { 0: 0x02014b50, 16: crc, 20: size, 24: size, 28: name.length, 42: offset }, name),
    );
    offset += 30 + name.length + size;
  }
  const listed = Buffer.concat(directory);
  const end = record(22, { 0: 0x06054b50, 8: directory.length * 0x10001, 12: listed.length, 16: offset });
  writeSync(fd, Buffer.concat([listed, end]), { position: offset });
  closeSync(fd);
}

test("a zip whose offsets wrap at 4 GiB is read, even past a member larger than that", async () => {
  const folder = mkdtempSync(join(tmpdir(), "orecart-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const GIB = 2 ** 30;
  const members = {
    "a.txt": "S*",
    "1.mov": 3 * GIB,
    "2.mov": 2 * GIB,
    "b.txt": "S**",
    "3.mov": 9 * GIB,
    "c.txt": "S",
  };
  writeWrappedZip(join(folder, "big.zip"), members);
  const texts = [];
  for await (const batch of new Listing([folder], { ...DEFAULT_LIMITS, include: ["*.txt"] }).entries())
    for (const entry of batch) texts.push(Buffer.from(readEntry(entry, Infinity)).toString());
  expect(texts).toEqual(["S*", "S**", "S"]);
});
