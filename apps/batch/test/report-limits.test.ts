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

test("a sample is every stride-th item, within both limits", () => {
  const property = fc.property(
    fc.nat(3000),
    fc.integer({ min: 1, max: 99 }),
    fc.integer({ min: 9, max: 999 }),
    (count, items, bytes) => {
      const sample = new Sample(items, bytes);
      const all = Array.from({ length: count }, (_, index) => index);
      for (const index of all) sample.offer(() => index);
      expect(sample.values).toEqual(all.filter((index) => index % sample.stride === 0));
      expect(sample.values.length).toBeLessThanOrEqual(items);
      expect(sample.values.join("").length).toBeLessThanOrEqual(bytes);
    },
  );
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
  expect(read("a.html")).toContain("Everything above counts all 9,000");
});
