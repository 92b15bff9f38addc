import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FIXTURES, workspace } from "./cli.ts";
import { zip } from "./inputs.ts";

const ARCHIVES = `${FIXTURES}/archives`;
const fixture = (name) => readFileSync(`${ARCHIVES}/${name}`);
const brief = ({ rows }) =>
  rows.map((row) => `${row.file} ${row.status === "ok" ? row.score : `${row.status}: ${row.message}`}`);
const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

const PAIRS = ["gnu.tar", "infozip.zip", "streamed.zip", "v7.tgz", "work.tar-1.gz", "zip64.zip"];
const inside = (archive) => [`${archive}/a.txt 1`, `${archive}/sub/b.txt 2`];
const NAMES = readdirSync(ARCHIVES).filter((name) => !name.endsWith(".py"));

let everyRow: string[] | undefined;
/** A fixture's rows, from one run over all of them. */
function scored(name) {
  everyRow ??= brief(workspace().run(["score", ...NAMES], { cwd: ARCHIVES }));
  return everyRow.filter((row) => row.startsWith(name));
}

test.each(PAIRS)("%s is read as a file and from a pipe", (name) => {
  expect(scored(name)).toEqual(inside(name));
  expect(brief(workspace().run(["score", "-"], { input: fixture(name) }))).toEqual(inside("'-"));
});

test("an archive is known by its bytes in a folder and in a zip, and so is a floor", () => {
  const files = PAIRS.flatMap((name, at) => [
    [`in/${at}/a`, "S"],
    [`in/${at}/a.zip`, "S*"],
    [`in/${at}/b.txt`, fixture(name)],
    [`in/${at}/c.zip`, zip({ x: fixture(name), y: "S" })],
  ]);
  expect(brief(workspace(Object.fromEntries(files)).run(["score", "in"]))).toEqual(
    PAIRS.flatMap((_, at) => [
      `in/${at}/a 0`,
      `in/${at}/a.zip 1`,
      ...inside(`in/${at}/b.txt`),
      ...inside(`in/${at}/c.zip/x`),
      `in/${at}/c.zip/y 0`,
    ]),
  );
});

test("a lone gzip is one file", () => {
  expect(scored("lone.txt.gz")).toEqual(["lone.txt.gz 1"]);
});

test("archives inside a tar are opened in turn", () => {
  expect(scored("nested.tar.gz")).toEqual(
    ["infozip.zip/a.txt 1", "infozip.zip/sub/b.txt 2", "v7.tgz/a.txt 1", "v7.tgz/sub/b.txt 2"].map(
      (row) => `nested.tar.gz/${row}`,
    ),
  );
});

test("a zip of zips from a Mac gives its floors, and counts the rest", () => {
  const result = workspace().run(["score", "mac.zip"], { cwd: ARCHIVES });
  expect(brief(result)).toEqual(["mac.zip/ada.zip/a.txt 1", "mac.zip/upload/a.txt 1"]);
  expect(result).toMatchObject({ status: 0, stderr: expect.stringMatching(/skipped +10 system/) });
});

test("names are decoded, and are only ever labels", () => {
  const names = [
    "win/dir/a.txt",
    "cp437-Zoë.txt",
    "utf8-Zoë.txt",
    "flag-Zoë.txt",
    "twice.txt",
    "twice.txt",
    "../up.txt",
    "/root.txt",
  ];
  expect(scored("names.zip")).toEqual(names.map((name, index) => `names.zip/${name} ${index}`));
});

test("an entry that cannot be had is one row, and the others are scored", () => {
  expect(scored("encrypted.zip")).toEqual(matching(/a.txt unreadable: .*encrypted/, /b.txt 2/));
  expect(scored("damaged.zip")).toEqual(
    matching(/a.txt 1/, /crc.txt unreadable: .*CRC/, /bzip2.txt 1/, /z.txt 2/),
  );
  expect(scored("special.tar.gz")).toEqual(matching(/a.txt 1/, /symbolic link/, / 1$/, /named pipe/));
});

test("the workers single out one bad CRC among thousands of entries", () => {
  const bytes = zip(
    Object.fromEntries(
      Array.from({ length: 20_000 }, (_, index) => [`f${index}.txt`, `S${"*".repeat(index % 7)}`]),
    ),
  );
  bytes[bytes.lastIndexOf("f19000.txt") - 30] ^= 1;
  const { rows } = workspace({ "a.zip": bytes }).run(["score", "a.zip"]);
  expect(rows.map((row) => row.score)).toEqual(
    Array.from({ length: 20_000 }, (_, index) => (index === 19_000 ? "" : String(index % 7))),
  );
  expect(rows[19_000].message).toMatch(/CRC/);
});

test("a worker that dies inside a block costs one row, and the workers' totals are those of the rows", () => {
  const files = Array.from({ length: 600 }, (_, index) => [
    `f${index}`,
    index === 300 ? "die" : "S".repeat(index % 9),
  ]);
  const { run } = workspace({
    "a.zip": zip(Object.fromEntries(files)),
    "size.js": `export default { name: "size", answers: ["size"], solve: ([row]) => ({ size: row.length }),
      solveBytes: (bytes) => (bytes[0] === 100 ? process.exit(1) : bytes.length > 4 ? { size: bytes.length } : undefined) };`,
  });
  const [plain, observed] = [[], ["--report", "a.html"]].map((flags) =>
    run(["score", "a.zip", "--puzzle", "./size.js", ...flags]),
  );
  expect(plain.rows.map((row) => row.size)).toEqual(
    files.map(([, text]) => (text[0] === "S" ? String(text.length) : "")),
  );
  expect(plain.rows[300].message).toMatch(/worker died twice/);
  expect(plain.stdout).toBe(observed.stdout);
  expect(plain.stderr.replace(/took.*/, "")).toBe(observed.stderr.replace(/took.*/, ""));
});

test("nothing after a tar's end, or in an empty archive, goes unreported", () => {
  const { run } = workspace({
    "in/empty.zip": zip({}),
    "in/joined.tar": Buffer.concat([fixture("gnu.tar"), Buffer.alloc(5120), fixture("gnu.tar")]),
    "in/joined.zip": Buffer.concat([zip({ a: "S" }), zip({ b: "S" })]),
    "in/launcher": Buffer.concat([Buffer.from("#!/bin/sh\n"), zip({ a: "S*" })]),
    "in/newline.zip": Buffer.concat([zip({ a: "S" }), Buffer.from("\n")]),
  });
  expect(brief(run(["score", "in"]))).toEqual(
    matching(
      /holds no files/,
      /a.txt 1/,
      /b.txt 2/,
      /a.txt 1/,
      /b.txt 2/,
      /joined to another/,
      /launcher\/a 1/,
      /newline.zip\/a 0/,
    ),
  );
});

test("inner archives with plain names share one limit on expansion", () => {
  const inner = zip({ a: "S".padEnd(30_000, ".") });
  const { rows } = workspace({ a: zip({ x: inner, y: inner, z: inner }) }).run([
    "score",
    "a",
    "--max-expansion",
    "2",
  ]);
  expect(rows.map((row) => row.status)).toEqual(["ok", "ok", "unreadable"]);
});

test("large entries of an inner zip reach the workers whole", () => {
  const inner = zip(
    Object.fromEntries([1, 2, 3].map((ore) => [ore, `S${"*".repeat(ore)}`.padEnd(20_000, ".")])),
  );
  expect(
    workspace({ a: zip({ "b.zip": inner }) })
      .run(["score", "a"])
      .rows.map((row) => row.score),
  ).toEqual(["1", "2", "3"]);
});

test("entries past a count that has wrapped are not lost", () => {
  const bytes = zip({ a: "S", b: "S*", c: "S**" });
  bytes.writeUInt16LE(1, bytes.length - 12);
  expect(brief(workspace({ bytes }).run(["score", "bytes"]))).toEqual([
    "bytes/a 0",
    "bytes/b 1",
    "bytes/c 2",
  ]);
});

test("a truncated archive is one row, after those that could be read", () => {
  const tar = fixture("gnu.tar");
  const { run } = workspace({
    "a.zip": fixture("infozip.zip").subarray(0, -30),
    "body.tar": tar.subarray(0, 2050),
    "boundary.tar": tar.subarray(0, 1024),
    "cut.tgz": gzipSync(tar, { level: 0 }).subarray(0, 1500),
  });
  expect(brief(run(["score", "a.zip", "body.tar", "cut.tgz"]))).toEqual(
    matching(
      /^a.zip unreadable: .*truncated/,
      /^body.tar\/a.txt 1/,
      /^body.tar unreadable: .*truncated/,
      /^cut.tgz\/a.txt 1/,
      /^cut.tgz unreadable: .*truncated/,
    ),
  );
  // GNU tar reads a tar with no end marker, so this is only a note.
  expect(run(["score", "boundary.tar"])).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/no end marker/),
  });
});

describe("JSON Lines", () => {
  const text =
    '["S*"]\r\n\r\n{"id": "two", "rows": ["S**"]}\r\n{"rows": ["Sx"]}\r\n{"id":0,"rows":["s"]}\r\n["S\r\n7';
  const expected = (name) =>
    matching(
      `^${name}#1 1$`,
      "#two 2$",
      "#4 invalid: line 4, column 13: found 'x'",
      "#0 0$",
      "#6 invalid: line 6: found broken JSON",
      "#7 invalid",
    );

  test("gives a row a line, in any encoding, in an archive and from a pipe", () => {
    const files = {
      "a.jsonl": text,
      "bom.jsonl": `\ufeff${text}`,
      "utf16.jsonl": Buffer.from(`\ufeff${text}`, "utf16le"),
      "a.jsonl.gz": gzipSync(text),
    };
    const names = Object.keys(files);
    const { run } = workspace({ ...files, "a.zip": zip({ "b.jsonl": text }) });
    expect(brief(run(["score", ...names, "a.zip", "-"], { input: text }))).toEqual(
      [...names, "a.zip/b.jsonl", "'-"].flatMap(expected),
    );
  });

  test("keeps a long id exact, and is known on a pipe after a long or broken first line", () => {
    const piped = (input) => brief(workspace().run(["score", "-"], { input }));
    const second = '{"id": 12345678901234567891, "rows": ["S*"]}';
    expect(piped(`["S${".".repeat(200_000)}"]\n${second}`)).toEqual(["'-#1 0", "'-#12345678901234567891 1"]);
    expect(piped(`["S\n${second}`)).toEqual(matching(/#1 invalid/, /891 1/));
  });
});

test("--include and --exclude choose files at any depth, and the summary counts the rest", () => {
  const { run } = workspace({
    "in/a.txt": "S",
    "in/a.md": "",
    "in/old/b.txt": "S",
    "in/upload": zip({ "../c.txt": "S", "d.md": "" }),
  });
  const result = run(["score", "in", "--include", "*.txt", "--exclude", "old"]);
  expect(brief(result)).toEqual(["in/a.txt 0", "in/upload/../c.txt 0"]);
  expect(result.stderr).toMatch(/3 left out/);
  expect(brief(run(["score", "in", "--include", "in/old/*"]))).toEqual(["in/old/b.txt 0"]);
});

describe("limits", () => {
  test("a large file is one row that names the flag, wherever it is", () => {
    const big = `S${"*".repeat(2000)}`;
    const files = {
      "in/a": big,
      "in/b.zip": zip({ big, small: "S" }),
      "in/c.gz": gzipSync(big),
      "in/d.jsonl": `["${big}"]\n["S"]`,
    };
    const refused = /unreadable: .*1 KiB.*--max-file-size/;
    expect(brief(workspace(files).run(["score", "in", "--max-file-size", "1K"]))).toEqual(
      matching(refused, refused, /small 0/, refused, refused, /#2 0/),
    );
  });

  test("an entry that lies about its size is not inflated past it", () => {
    const bytes = zip({ bomb: Buffer.alloc(1 << 24) });
    bytes.writeUInt32LE(100_000, bytes.lastIndexOf("bomb") - 22);
    expect(brief(workspace({ bytes }).run(["score", "bytes"]))).toEqual(matching(/unreadable: .*damaged/));
  });

  test("nesting, expansion and an inner zip's size each have a flag", () => {
    const deep = Array.from({ length: 9 }).reduce((inner) => zip({ z: inner }), "S");
    const bomb = zip({ "inner.zip": zip({ a: "S".padEnd(40_000, "."), b: "S".padEnd(40_000, ".") }) });
    const { run } = workspace({ deep, bomb });
    expect(brief(run(["score", "deep"]))).toEqual(matching(/unreadable: .*8 deep.*--max-depth/));
    expect(run(["score", "deep", "--max-depth", "9"]).status).toBe(0);
    expect(brief(run(["score", "bomb", "--max-expansion", "2"]))).toEqual(
      matching(/a 0/, /^bomb unreadable: .*--max-expansion/),
    );
    expect(brief(run(["score", "bomb", "--max-zip-size", "100"]))).toEqual(
      matching(/inner.zip unreadable: .*--max-zip-size/),
    );
  });
});

test("any bytes, and any damage to an archive, give rows and never a crash", () => {
  const names = NAMES.filter((name) => name !== "mac.zip");
  const damaged = fc
    .tuple(
      fc.constantFrom(...names),
      fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 }),
      fc.nat(),
      fc.boolean(),
    )
    .map(([name, edits, length, cut]) => {
      const bytes = fixture(name);
      for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
      return cut ? bytes.subarray(0, length % bytes.length) : bytes;
    });
  const samples = fc.sample(fc.oneof(fc.uint8Array(), damaged, damaged, damaged), { seed: 5, numRuns: 1500 });
  const files = Object.fromEntries(
    samples.map((bytes, index) => [`in/${index}-${index % 2 ? ".zip" : ""}`, bytes]),
  );
  const { status, rows } = workspace(files).run(["score", "in"]);
  expect(status).toBe(1);
  expect(new Set(rows.map((row) => row.file.split("-")[0])).size).toBe(samples.length);
  expect(
    rows.filter(
      (row) => row.status === "undecided" || /undefined|out of range|Cannot read/.test(row.message),
    ),
  ).toEqual([]);
});

test("generate writes the same floors to every container, and the same bytes for a seed", () => {
  const { run, path } = workspace();
  const outs = ["dir", "a.zip", "a.tar", "a.tar.gz", "a.jsonl"];
  const generate = (out) =>
    run(["generate", "--count", "30", "--kind", "walled", "--seed", "7", "--out", out]);
  for (const out of [...outs, "b.zip"]) expect(generate(out).status).toBe(0);
  const rows = run(["score", ...outs]).rows.map(({ file, ...cells }) => cells);
  expect(rows).toHaveLength(150);
  expect(rows).toEqual(outs.flatMap(() => rows.slice(0, 30)));
  expect(readFileSync(path("b.zip"))).toEqual(readFileSync(path("a.zip")));
  expect(run(["generate", "--count", "1", "--kind", "odd", "--out", "x"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/one of open/),
  });
});
