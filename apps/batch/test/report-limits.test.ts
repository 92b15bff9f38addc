import { crc32 } from "node:zlib";
import { BUILT_IN } from "@orecart/puzzles";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DoublingBins, EvenBins } from "../src/reports/bins.ts";
import { Sample } from "../src/reports/sample.ts";
import { scoreReport } from "../src/score/report.ts";
import { workspace } from "./cli.ts";

test("each bin counts exactly the values in its range", () => {
  const values = fc.array(fc.oneof(fc.nat(60), fc.nat(), fc.maxSafeNat()), { minLength: 1, maxLength: 200 });
  const property = fc.property(values, fc.constantFrom(EvenBins, DoublingBins), (all, Bins) => {
    const counter = new Bins();
    for (const value of all) counter.add(value);
    const { bins } = counter;
    expect(bins.length).toBeLessThanOrEqual(54);
    expect(bins.reduce((sum, bin) => sum + bin.count, 0)).toBe(all.length);
    for (const { from, to, count } of bins)
      expect(all.filter((value) => value >= from && value < to)).toHaveLength(count);
  });
  fc.assert(property, { seed: 7 });
});

test("a sample is the items with the least hashes that fit, and their smallest inputs", () => {
  const limits = fc.record({
    items: fc.integer({ min: 1, max: 99 }),
    bytes: fc.integer({ min: 9, max: 999 }),
    inputBytes: fc.nat(999),
  });
  const property = fc.property(fc.nat(1000), limits, (count, { items, bytes, inputBytes }) => {
    const sample = new Sample({ items, bytes, inputBytes });
    const all = Array.from({ length: count }, (_, index) => index);
    for (const value of all) sample.offer(`${value}`, () => ({ value, input: "x".repeat(value % 50) }));
    const wanted = all.toSorted((a, b) => crc32(`${a}`) - crc32(`${b}`)).slice(0, items);
    while (wanted.join("").length > bytes) wanted.pop();
    const kept = sample.finish();
    expect(kept.map(({ value }) => value)).toEqual(wanted.sort((a, b) => a - b));
    const inputs = kept.flatMap(({ input }) => (input === undefined ? [] : JSON.stringify(input)));
    expect(inputs.join("").length).toBeLessThanOrEqual(inputBytes);
  });
  fc.assert(property, { seed: 7 });
});

test("a page stays under 10 MB with long names, large floors and many causes", async () => {
  const { path, read } = workspace();
  const { observer } = await scoreReport(path("a.html"), ["in"], BUILT_IN[0], {}, {});
  const long = "<".repeat(5000);
  const input = Array.from({ length: 128 }, (_, row) => (row === 0 ? "S" : "\\").padEnd(128, "\\"));
  for (let index = 0; index < 3000; index++) {
    const file = long + index;
    observer.add({ file, status: "ok", score: 0, ore: 0, steps: 2, input, message: long });
    observer.add({
      file,
      status: "unreadable",
      message: `${String.fromCharCode(0x4e00 + (index % 200))}${long}`,
    });
    observer.add({ file, status: "undecided", steps: 1, input, message: long });
  }
  await observer.finish();
  expect(Buffer.byteLength(read("a.html"))).toBeLessThan(10_000_000);
  expect(read("a.html")).toContain("Everything above counts the whole run");
});
