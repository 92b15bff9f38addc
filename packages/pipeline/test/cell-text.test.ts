import fc from "fast-check";
import { expect, test } from "vitest";
import { escapeCell, unescapeCell } from "../src/output/cell-text.ts";

test("escaping is harmless and can always be undone", () => {
  const text = fc
    .array(fc.constantFrom(..."'=-@ \t\n\r\x1b\x9b\\a", "x1b", "x5c", "x0d"))
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, (name) => {
      expect(escapeCell(name)).not.toMatch(/^\s*(?:[=+@]|-.)|[^\P{Cc}\n\t]/u);
      expect(unescapeCell(escapeCell(name))).toBe(name);
    }),
    { seed: 6, numRuns: 3000 },
  );
});
