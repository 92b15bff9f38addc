import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { Header } from "tar";
import { expect, test } from "vitest";
import { content, hex, listed } from "./listed.ts";

function tarOf(members) {
  const blocks = members.flatMap(({ name, target, bytes }) => {
    const fields = target
      ? { type: "Link", linkpath: `./${target}`, size: 0 }
      : { type: "File", size: bytes.length };
    const header = new Header({ path: name, mode: 0o644, mtime: new Date(0), ...fields });
    header.encode();
    return target ? [header.block] : [header.block, bytes, Buffer.alloc(-bytes.length & 511)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

test("a hard link has the content that unpacking in order would give it", async () => {
  const name = fc.constantFrom(..."abcd");
  const members = fc.array(fc.record({ name, target: fc.option(name, { freq: 2 }), bytes: content }), {
    minLength: 1,
  });
  const property = fc.asyncProperty(members, fc.boolean(), async (all, isCompressed) => {
    const disk = new Map();
    const expected = all.map(({ name, target, bytes }) => {
      disk.set(name, target ? disk.get(target) : hex(bytes));
      return [name, disk.get(name) ?? `!a hard link to ${target}, which is no file in this archive`];
    });
    const tar = tarOf(all);
    expect((await listed(isCompressed ? gzipSync(tar) : tar)).entries).toEqual(expected);
  });
  await fc.assert(property, { seed: 30, numRuns: 150 });
});

test("a target is found past what is held in memory, and a limit on the copy costs only the link", async () => {
  const tar = tarOf([
    { name: "filler", bytes: Buffer.alloc(5 << 20, "x") },
    { name: "b", bytes: Buffer.from("S*") },
    { name: "c", target: "b" },
  ]);
  expect((await listed(tar, { exclude: ["filler", "b"] })).entries).toEqual([["c", hex("S*")]]);
  const outer = tarOf([{ name: "inner.tar", bytes: tar }]);
  const { entries } = await listed(gzipSync(outer), { exclude: ["filler"], maxZipSize: 1 << 20 });
  expect(entries).toEqual([
    ["inner.tar/b", hex("S*")],
    ["inner.tar/c", expect.stringContaining("--max-zip-size")],
  ]);
});
