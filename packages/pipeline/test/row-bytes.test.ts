import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { escapeCell } from "../src/output/cell-text.ts";
import { CsvBytes, JsonBytes } from "../src/output/row-bytes.ts";

const cell = fc.oneof(
  fc.integer(),
  fc.constantFrom(undefined, null, true, 0, 9, 10, -1, -(2 ** 31), 2 ** 31, 1e21, 0.5),
  fc.stringMatching(/^[a-z./#+-]{0,5}$/),
  fc.string({ unit: fc.constantFrom(...'a ",;\\=\n\x7fé😀') }),
  fc.array(fc.nat(), { maxLength: 2 }),
);
const rows = fc.array(fc.tuple(fc.string({ minLength: 1 }), cell, cell), { size: "medium" });
const written = (bytes, all) => {
  for (const cells of all) bytes.add(cells);
  return Buffer.from(bytes.writer.take()).toString();
};

test("CSV is what the library writes", () => {
  const text = (value) =>
    ["number", "boolean"].includes(typeof value)
      ? String(value)
      : escapeCell(typeof value === "object" ? JSON.stringify(value) : (value ?? ""));
  const property = fc.property(rows, (all) => {
    const literal = stringify(
      all.map((cells) => cells.map(text)),
      { quoted_match: /[;\t\n]/ },
    );
    expect(written(new CsvBytes("\n"), all)).toBe(literal);
  });
  fc.assert(property, { seed: 26, numRuns: 300 });
});

test("JSON is what JSON.stringify writes", () => {
  const property = fc.property(rows, (all) => {
    const objects = all.map(([a, b, c]) => ({ a, b: b ?? null, c: c ?? null }));
    const literal = objects.map((each) => `${JSON.stringify(each).replaceAll("\x7f", "\\u007f")}\n`).join("");
    expect(written(new JsonBytes(["a", "b", "c"]), all)).toBe(literal);
  });
  fc.assert(property, { seed: 27, numRuns: 300 });
});
