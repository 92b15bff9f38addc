import fc from "fast-check";
import { expect, test } from "vitest";
import { LineCutter } from "../src/line-cutter.ts";

test("lines are those of the whole text, wherever the chunks end", () => {
  const chunk = fc.string({ unit: fc.constantFrom("a", "b", "\r", "\n"), maxLength: 6 });
  const property = fc.property(fc.array(chunk), (chunks) => {
    const lines = [];
    const cutter = new LineCutter(4, (bytes) => lines.push(bytes && Buffer.from(bytes).toString()));
    // Blank lines at the very end are never used, so the text ends with a letter.
    for (const each of [...chunks, "z"]) cutter.push(Buffer.from(each));
    cutter.finish();
    const whole = `${chunks.join("")}z`.split(/\r{0,2}\n|\r/);
    expect(lines).toEqual(whole.map((line) => (line.length > 4 ? undefined : line)));
  });
  fc.assert(property, { seed: 28, numRuns: 3000 });
});
