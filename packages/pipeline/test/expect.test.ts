import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { Expectations } from "../src/output/expect.ts";
import { Pairing } from "../src/output/expect-pairing.ts";

const folder = mkdtempSync(join(tmpdir(), "orecart-claims-"));
afterAll(() => rmSync(folder, { recursive: true }));

function claims(text, ...rest) {
  writeFileSync(join(folder, "claims.csv"), text);
  return new Expectations(join(folder, "claims.csv"), "file", ["score"], ...rest);
}

test.each([
  ["a comma in a quoted header cell", 'file,"Claimed by (last, first)",score,ore\na,Ada,99,1\n'],
  ["line breaks in cells", 'file,"Claimed\nby",score,ore\r\na,"Ada\r\nQuill",99,1\r\n'],
  ["semicolons, below a title", 'sep=;\n"Week 1, late"\n\n"by, whom";File;Score\nAda;a;99\n;;\n'],
  ["spaces around quoted names", 'ore, "file", "score"\n1,a,99\n'],
])("a wrong claim is wrong with %s", (_, text) => {
  expect(claims(text).check({ file: "a", score: 1 })).toMatchObject({ expected: 99, match: "no" });
});

test.each([
  ["1,234", 1234, "yes"],
  ["1 234", 1234, "yes"],
  ["1\u202f234\u202f567,00", 1234567, "yes"],
  ["1,234.0", 1234, "yes"],
  ["–1", -1, "yes"],
  ["007", "007", "yes"],
  ["'=1", "=1", "yes"],
  ["1,000", 1, "no"],
  ["1.000", 1000, "no"],
  ["12,34", 1234, "no"],
  ["0,001", 1, "no"],
])("the claim %j of %j is %s", (claim, score, match) => {
  expect(claims(`file,score\na,"${claim}"\n`).check({ file: "a", score }).match).toBe(match);
});

test("names match across normal forms, backslashes and spaces, an exact match first", () => {
  const [composed, decomposed] = ["Jörg".normalize("NFC"), "Jörg".normalize("NFD")];
  const loose = claims(`file,score\n .\\in\\${composed} ,1\n`);
  expect([loose.check({ file: `in/${decomposed}`, score: 1 }).match, loose.failed]).toEqual(["yes", false]);

  const both = claims(`file,score\n${composed},1\n${decomposed},2\n`);
  both.check({ file: decomposed, score: 2 });
  both.check({ file: composed, score: 1 });
  expect(both.outcomes.yes.count).toBe(2);

  const one = claims(`file,score\n${composed},1\n`);
  one.check({ file: decomposed, score: 1 });
  expect(one.check({ file: composed, score: 1 }).match).toBe("yes");
  expect(one.outcomes.unlisted.names).toEqual([decomposed]);
});

test("a bad record is refused by its line in the file", () => {
  expect(() => claims('Title\nfile,score,note\na,1,"two\nlines"\n\nb,2,3,4\n')).toThrow(
    /line 6: expected at most 3 cells; quote/,
  );
  expect(() => claims("file,score\na,1\n,2\n")).toThrow(/^(?!.*quote).*line 3: the file is empty/);
});

test("repeated names pair up in order, as a literal search pairs them", () => {
  const names = fc.array(fc.constantFrom("a", "b", "c"), { maxLength: 12 });
  const property = fc.property(names, names, (claimed, rows) => {
    const pairing = new Pairing(claimed, (index) => claimed[index]);
    const left = [...claimed];
    for (const row of rows) {
      const index = left.indexOf(row);
      if (index >= 0) left[index] = undefined;
      expect(pairing.take(row, row, expect.unreachable)).toBe(index);
    }
    expect([...pairing.free()]).toEqual(left.flatMap((name, index) => (name ? index : [])));
  });
  fc.assert(property, { seed: 11 });
});
