import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { workspace } from "./cli.ts";

const names = ({ rows }) => rows.map((row) => row.file);

test("JSON Lines in Windows-1252 keeps its ids apart, and a stray byte after a gzip is a note", () => {
  const line = (id) => `{"id": "${id}", "rows": ["S*"]}\n`;
  const { run } = workspace({
    "a.jsonl": Buffer.concat([
      Buffer.from(line("Renée") + line("Renèe"), "latin1"),
      Buffer.from(line("Zoë")),
    ]),
    "b.gz": Buffer.concat([gzipSync("S*"), Buffer.from("\n")]),
  });
  const result = run(["score", "a.jsonl", "b.gz"]);
  expect(names(result)).toEqual(["a.jsonl#Renée", "a.jsonl#Renèe", "a.jsonl#Zoë", "b.gz"]);
  expect([result.status, result.rows[3].score, result.rows[3].message]).toEqual([
    0,
    "1",
    expect.stringMatching(/stray/),
  ]);
});

test(".orecartignore is decoded like any text, and one that is no text ends the run", () => {
  const files = { "in/a": "S", "in/café": "S", "in/z": "S" };
  const ignoring = (bytes) => workspace({ ...files, "in/.orecartignore": bytes }).run(["score", "in"]);
  expect(names(ignoring(Buffer.from("\ufeffcafé\r\nz\r\n", "utf16le")))).toEqual(["in/a"]);
  expect(names(ignoring(Buffer.from("café\rz", "latin1")))).toEqual(["in/a"]);
  expect(ignoring(gzipSync("z"))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^error: cannot read in\/.orecartignore: .*\n$/),
  });
});

test("brackets in a glob match themselves", () => {
  const folders = ["week (1)", "week 1", "copy (2) of a", "[old]", "c++", "x", "y", "e\u0301"];
  const { run } = workspace(Object.fromEntries(folders.map((folder) => [`in/${folder}/f.txt`, "S"])));
  const globs = ["week (1)", "copy (2)*", "[old]", "c++", "@(x|y)", "é"];
  expect(names(run(["score", "in", ...globs.flatMap((glob) => ["--exclude", glob])]))).toEqual([
    "in/week 1/f.txt",
  ]);
});

test.skipIf(process.platform !== "linux")("1,900 nested folders are walked", () => {
  const { run, path, shell } = workspace();
  const deep = `in${"/d".repeat(1900)}`;
  mkdirSync(path(deep), { recursive: true });
  writeFileSync(path(`${deep}/a`), "S*");
  const result = run(["score", "in"]);
  shell("rm -rf in");
  expect([result.status, names(result)]).toEqual([0, [`${deep}/a`]]);
});

test.skipIf(process.platform !== "linux")(
  "a folder's legacy names are noted, and read with --name-encoding",
  () => {
    const { run, path } = workspace({ "in/a": "S" });
    symlinkSync("a", Buffer.concat([Buffer.from(path("in/")), Buffer.from([0x95, 0x5c])]));
    expect(run(["score", "in"]).stderr).toMatch(/note +1 name is not UTF-8.*--name-encoding/);
    expect(names(run(["score", "in", "--name-encoding", "Shift-JIS"]))).toEqual(["in/a", "in/表"]);
    expect(run(["score", "in", "--name-encoding", "base64"]).status).toBe(2);
  },
);
