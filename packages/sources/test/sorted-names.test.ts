import fc from "fast-check";
import { expect, test } from "vitest";
import { SortedNames } from "../src/sorted-names.ts";

test("names kept in runs of any length come back as one sorted list", () => {
  const name = fc.string({ unit: fc.constantFrom(..."ab.- \n\x80éÿ漢"), minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(
      fc.uniqueArray(name, { maxLength: 60 }),
      fc.integer({ min: 1, max: 20 }),
      (names, runLength) => {
        const sorted = new SortedNames(runLength);
        for (const each of names) sorted.add(each);
        expect(sorted.count).toBe(names.length);
        expect([...sorted]).toEqual(names.toSorted());
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
