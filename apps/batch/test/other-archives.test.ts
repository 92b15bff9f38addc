import { readdirSync, readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { DEFAULT_LIMITS, Listing } from "@orecart/sources";
import fc from "fast-check";
import { expect, test } from "vitest";
import { FIXTURES, workspace } from "./cli.ts";
import { zip } from "./inputs.ts";

const FOLDER = `${FIXTURES}/other-archives`;
const fixture = (name) => readFileSync(`${FOLDER}/${name}`);
const brief = ({ rows }) => rows.map((row) => `${row.file} ${row.status === "ok" ? row.score : row.message}`);
const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

const PAIRS = "Deflate64.zip LZMA.zip PPMd.zip XZ.zip both.tar.bz2 both.tar.xz both.tar.zst solid.7z".split(
  " ",
);
const inside = (archive) => [`${archive}/a.txt 1`, `${archive}/sub/b.txt 2`];

test("each is read as a file, under a name that says nothing, and inside a zip", () => {
  const all = Object.fromEntries(PAIRS.map((name) => [name, fixture(name)]));
  const { run } = workspace({
    ...all,
    "all.zip": zip(all),
    "in/7": all["solid.7z"],
    "in/rar": fixture("floors.rar"),
  });
  expect(brief(run(["score", ...PAIRS, "all.zip", "in"]))).toEqual([
    ...PAIRS.flatMap(inside),
    ...PAIRS.flatMap((name) => inside(`all.zip/${name}`)),
    ...inside("in/7"),
    "in/rar/a.txt 2",
  ]);
});

test("a 7z on a pipe may hold archives, JSON Lines, a large file and a link", () => {
  expect(brief(workspace().run(["score", "-"], { input: fixture("nested.7z") }))).toEqual([
    ...inside("'-/both.tar.xz"),
    "'-/large.txt 3",
    "'-/lines.jsonl.xz#1 1",
    "'-/lines.jsonl.xz#2 2",
    expect.stringMatching(/link .*not followed/),
    ...inside("'-/solid.7z"),
  ]);
});

test("the limits hold", () => {
  const { run } = workspace({ a: fixture("nested.7z"), b: zip({ "c.7z": fixture("nested.7z") }) });
  const problems = (...args) => brief(run(["score", ...args])).filter((row) => /--max/.test(row));
  expect(problems("a", "--max-file-size", "1M", "--max-depth", "1")).toEqual(
    matching(/both.tar.xz .*depth/, /large.txt .*file-size/, /lines.jsonl.xz .*depth/, /solid.7z .*depth/),
  );
  expect(problems("a", "--max-expansion", "10").at(-1)).toMatch(/^a .*--max-expansion/);
  expect(problems("b", "--max-zip-size", "100")).toEqual(matching(/c.7z .*--max-zip-size/));
});

test("one that is encrypted, damaged, cut short or too hungry gets a row that says so", () => {
  const flipped = (name, at) => fixture(name).map((byte, index) => (index === at ? byte ^ 16 : byte));
  // The block's header asks for a dictionary of 1.5 GiB, and has a CRC of its own.
  const hungry = fixture("both.tar.xz");
  const end = 12 + 4 * hungry[12];
  hungry[hungry.indexOf("\x21\x01", 12, "latin1") + 2] = 37;
  hungry.writeUInt32LE(crc32(hungry.subarray(12, end)), end);
  const files = {
    "a.7z": fixture("encrypted.7z"),
    "b.7z": fixture("encrypted-names.7z"),
    "c.7z": fixture("solid.7z").subarray(0, -9),
    "d.rar": flipped("floors.rar", 60),
    "e.zip": flipped("Deflate64.zip", fixture("Deflate64.zip").indexOf("sub/b.txt") + 11),
    "f.xz": fixture("both.tar.xz").subarray(0, -9),
    "g.xz": hungry,
  };
  expect(brief(workspace(files).run(["score", ...Object.keys(files)]))).toEqual(
    matching(
      /^a.7z\/a.txt .*encrypted/,
      /^b.7z .*encrypted/,
      /^c.7z .*truncated/,
      /^d.rar\/a.txt .*damaged/,
      /^e.zip\/a.txt 1/,
      /^e.zip\/sub\/b.txt .*(?:damaged|truncated)/,
      /^f.xz\/a.txt 1/,
      /^f.xz\/sub\/b.txt 2/,
      /^f.xz .*truncated/,
      /^g.xz .*512 MiB of memory/,
    ),
  );
});

async function read(inputs) {
  const entries = [];
  for await (const batch of new Listing(inputs, { ...DEFAULT_LIMITS, eager: true }).entries())
    entries.push(...batch);
  return entries;
}

test.for(["gnu", "0.0", "0.1", "1.0"])(
  "a sparse member of the form %s has its holes filled",
  async (form) => {
    const holes = Buffer.alloc(5 * 8192 + 6);
    for (let at = 0; at < 6; at++) holes.write(`part ${at}`, at * 8192);
    const entries = await read([{ name: "a", bytes: fixture(`sparse-${form}.tgz`) }]);
    expect(entries.map(({ name, bytes }) => `${name} ${crc32(bytes)}`)).toEqual([
      `a/holes ${crc32(holes)}`,
      `a/a.txt ${crc32("S*\n")}`,
    ]);
  },
);

test("any damage gives rows and never a crash", async () => {
  const names = readdirSync(FOLDER).filter((name) => !/^(?:make|nested|encrypted|sparse)/.test(name));
  const edits = fc.sample(fc.tuple(fc.constantFrom(...names), fc.nat(), fc.nat(255)), {
    seed: 18,
    numRuns: 80,
  });
  const inputs = edits.map(([name, at, byte], index) => {
    const bytes = fixture(name);
    bytes[at % bytes.length] = byte;
    return { name: String(index), bytes };
  });
  const entries = await read(inputs);
  expect(new Set(entries.map(({ name }) => name.split("/")[0])).size).toBe(inputs.length);
  for (const { message = "the " } of entries) expect(message).toMatch(/^(?:the|a) (?!.*undefined)/);
});
