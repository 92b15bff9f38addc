// The quick path, from a line's bytes to a row's bytes, against the usual one.
import { generateFloor } from "@orecart/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { PlainLineReader } from "../src/score/plain-line.ts";
import { workspace } from "./cli.ts";

const floor = fc.record({ seed: fc.nat(), height: fc.integer({ min: 1, max: 5 }) }).map(generateFloor);
const id = fc.oneof(
  fc.stringMatching(/^[a-z0-9 =,"\\/é-]{0,6}$/),
  fc.integer({ min: -2, max: 1e6 }),
  fc.constantFrom(1.5, 2 ** 60, null),
);
const value = fc.oneof(
  floor,
  fc.record({ id, rows: floor }, { requiredKeys: ["rows"] }),
  fc.record({ rows: floor, id }),
);
/** As Node, Python and PHP write JSON. */
const spelling = fc.constantFrom(
  (text) => text,
  (text) => text.replaceAll('",', '", ').replaceAll('":', '": '),
  (text) => text.replaceAll("/", "\\/"),
);
const slip = fc.tuple(
  fc.nat(),
  fc.nat(2),
  fc.constantFrom(...'"\\/,:[]{} 0nS.\té', "", '""', "\\n", "\\u002e"),
);
const line = fc.tuple(value, spelling, fc.array(slip, { maxLength: 2 })).map(([json, spell, slips]) =>
  slips.reduce(
    (text, [place, dropped, added]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + added + text.slice(at + dropped);
    },
    spell(JSON.stringify(json)),
  ),
);

test("a plain line has the id and the rows that JSON.parse finds", () => {
  const reader = new PlainLineReader();
  let plainLines = 0;
  const property = fc.property(line, (text) => {
    const plain = reader.read(Buffer.from(text));
    if (!plain) return;
    plainLines++;
    const json = JSON.parse(text);
    expect(Buffer.from(plain.bytes).toString().split("\n")).toEqual([...(json.rows ?? json), ""]);
    expect(plain.id).toBe(json.id === undefined ? undefined : String(json.id));
  });
  fc.assert(property, { seed: 24, numRuns: 20_000 });
  expect(plainLines).toBeGreaterThan(2000);
});

test.each([[[]], [["--excel", "--max-steps", "6"]], [["--format", "jsonl", "--strict"]]])(
  "rows written straight from bytes are those of the usual path, with %j",
  (flags) => {
    const { run, read } = workspace({
      "floors.jsonl": fc.sample(line, { seed: 25, numRuns: 5000 }).join("\n"),
    });
    const quick = run(["score", "floors.jsonl", "--out", "quick.txt", ...flags]);
    // A report keeps each input's rows, so with one, every line is parsed and every row is an object.
    const usual = run(["score", "floors.jsonl", "--out", "usual.txt", "--report", "page.html", ...flags]);
    expect(read("quick.txt")).toBe(read("usual.txt"));
    const totals = ({ stderr }) => stderr.split("\n").filter((each) => !/^(took|wrote|report)/.test(each));
    expect(totals(quick)).toEqual(totals(usual));
    expect(quick.stderr).toMatch(/^status +[\d,]{3,} ok/m);
  },
);
