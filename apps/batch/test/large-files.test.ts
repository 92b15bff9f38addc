// The workers read a large file themselves. Its rows must be those that the same bytes give when the listing copies them.
import { randomBytes } from "node:crypto";
import { readdirSync } from "node:fs";
import { score } from "@orecart/batch";
import fc from "fast-check";
import { expect, test } from "vitest";
import { workspace } from "./cli.ts";
import { zip } from "./inputs.ts";

async function rowsOf(input, options) {
  const rows = [];
  for await (const row of score([input], options)) rows.push(row);
  return rows;
}

async function expectSameRows(name, bytes, options) {
  const { path, write } = workspace();
  write(name, bytes);
  const copied = await rowsOf({ name: path(name), bytes }, options);
  expect(copied.length).toBeGreaterThan(0);
  expect(await rowsOf(path(name), options)).toEqual(copied);
}

const LARGE = 1 << 19;

test("JSON Lines, with any line ends, blank lines and lines that are too long", async () => {
  const line = fc.constantFrom(
    '["S*"]',
    '{"id":"a","rows":["S**"]}',
    "",
    "  ",
    "\u00a0",
    ' ["S"]',
    '["S?"]',
    "é{",
    `["S${"*".repeat(300)}"]`,
  );
  const lines = fc.array(fc.tuple(line, fc.constantFrom("\n", "\r\n", "\r", "\r\r\n")), {
    minLength: 8,
    maxLength: 20,
  });
  const property = fc.asyncProperty(lines, fc.boolean(), fc.nat(60), async (all, hasMark, shift) => {
    const text = all.flat().join("");
    // The second copy lies across the end of the first megabyte that is read.
    const padding =
      `${" ".repeat(99)}\n`.repeat(Math.floor((2 * LARGE - text.length) / 100) - 1) + " ".repeat(shift);
    await expectSameRows(
      "a.jsonl",
      Buffer.from(`${hasMark ? "\ufeff" : ""}${text}${padding}${text}${text}["S"]`),
      { maxFileSize: 200 },
    );
  });
  await fc.assert(property, { seed: 35, numRuns: 15 });
});

test("a zip, with any names, and with damage anywhere", async () => {
  const part = fc.constantFrom(
    "a",
    "b_1",
    "é",
    "__MACOSX",
    "node_modules",
    ".git",
    "._x",
    "Thumbs.db",
    "x.txt",
    "x.in",
    "x.txt.gz",
    "x.jsonl",
    ".txt",
    "a\\b",
    "",
  );
  const member = fc.tuple(
    fc.array(part, { minLength: 1, maxLength: 2 }),
    fc.constantFrom("S*", "S*#\n".repeat(40), "", zip({ "inner.txt": "S" })),
  );
  const property = fc.asyncProperty(
    fc.array(member, { minLength: 10, maxLength: 30 }),
    fc.option(fc.nat()),
    fc.boolean(),
    async (members, damage, filters) => {
      const archive = Buffer.from(
        zip({
          "first.txt": "S",
          ...Object.fromEntries(members.map(([parts, content]) => [parts.join("/"), content])),
        }),
      );
      if (damage !== null) archive[damage % archive.length] ^= 0x55;
      // A zip may follow anything, such as a program that unpacks it.
      await expectSameRows(
        "a.zip",
        Buffer.concat([Buffer.alloc(LARGE, " "), archive]),
        filters ? { exclude: ["b_1"] } : {},
      );
    },
  );
  await fc.assert(property, { seed: 35, numRuns: 60 });
});

test.runIf(process.platform === "linux")(
  "each file is closed once it is scored, and also when the run is given up",
  async () => {
    const text = `["S*"]\n["S"]\n${" ".repeat(LARGE)}\n["S"]\n`;
    const { cwd } = workspace(
      Object.fromEntries(Array.from({ length: 100 }, (_, at) => [`${at}.jsonl`, text])),
    );
    const openFiles = () => readdirSync("/proc/self/fd").length;
    await rowsOf(cwd);
    const before = openFiles();
    let most = 0;
    for await (const _ of score([cwd])) most = Math.max(most, openFiles());
    for await (const _ of score([cwd])) break;
    expect(most - before).toBeLessThan(80);
    expect(openFiles()).toBeLessThanOrEqual(before);
  },
);

test("a zip that is too large to hold is scored from a pipe", () => {
  const { run } = workspace();
  const input = zip({
    "a.txt": "S**",
    "node_modules/noise": randomBytes(17 << 20),
    "b.txt": "S*",
  });
  expect(run(["score", "-"], { input }).rows.map((row) => row.score)).toEqual(["2", "1"]);
});
