import { crc32 } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Batcher } from "../src/batcher.ts";

const ADD = {
  file: (batcher, text) => batcher.addFile(text),
  line: (batcher, text, index) => batcher.addLine(index + 1, Buffer.from(text)),
  bytes: (batcher, text) => batcher.addBytes(text, Buffer.from(text)),
  zipped: (batcher, text) =>
    batcher.addZipped(text, Buffer.from(text), { deflated: false, size: text.length, crc: crc32(text) }),
};

test("a block is cut and filtered as an array of its entries is", () => {
  const texts = fc.array(fc.string({ maxLength: 3 }), { minLength: 1 });
  const property = fc.property(
    fc.constantFrom(...Object.keys(ADD)),
    texts,
    fc.nat(10),
    fc.nat(10),
    (kind, all, from, length) => {
      const batcher = new Batcher("in/");
      for (const [index, text] of all.entries()) ADD[kind](batcher, text, index);
      const [block] = batcher.flush();
      const keeps = (entry) => (entry.text ?? entry.name).length % 2 === 1;
      const cut = (batch) => [
        ...batch.filter(keeps).slice(from % 3),
        ...batch.slice(from, from + length).filter(keeps),
      ];
      expect(block).toHaveLength(all.length);
      expect(cut(block)).toEqual(cut([...block]));
    },
  );
  fc.assert(property, { seed: 16, numRuns: 500 });
});
