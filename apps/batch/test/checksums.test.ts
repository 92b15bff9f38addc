// No row comes from a stream whose checksum fails.
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Header } from "tar";
import { expect, test } from "vitest";
import { FIXTURES, workspace } from "./cli.ts";
import { zip } from "./inputs.ts";

function tar(files) {
  return Buffer.concat(
    Object.entries(files).flatMap(([path, content]) => {
      const header = new Header({ path, type: "File", size: content.length });
      header.encode();
      return [header.block, Buffer.from(content), Buffer.alloc(-content.length & 511)];
    }),
  );
}

/** Stored blocks keep the floor's own bytes, so one of them can be changed. */
const stored = (bytes) => gzipSync(bytes, { level: 0 });
function spoilt(bytes) {
  const copy = Buffer.from(bytes);
  copy.write("S***", copy.indexOf("S*.*"));
  return copy;
}
const statuses = ({ rows }) => rows.map(({ status }) => status);
const TAR = tar({ "a.txt": "S*.*", "b.txt": "S*" });
const LINES = `["S*.*"]\n${" ".repeat(100_000)}\n["S*"]\n`;

test.each([
  ["a.tgz", spoilt(stored(TAR))],
  ["a.jsonl.gz", spoilt(stored(LINES))],
  ["gzip-in-a-gzip.tgz", gzipSync(spoilt(stored(TAR)))],
  ["gzip-in-a.tar", tar({ "a.tgz": spoilt(stored(TAR)) })],
  ["gzip-in-a.zip", zip({ "a.tgz": spoilt(stored(TAR)) })],
])("%s with a changed floor gives one row, from a file or a pipe", (name, bytes) => {
  const { run } = workspace({ [name]: bytes });
  expect(statuses(run(["score", name]))).toEqual(["unreadable"]);
  expect(statuses(run(["score", "-"], { input: bytes }))).toEqual(["unreadable"]);
});

test("a large entry of a zip that fails its checksum gives one row", () => {
  const bytes = Buffer.from(zip({ "a.jsonl": LINES + " ".repeat(2 << 20) }));
  bytes[bytes.lastIndexOf("PK\x01\x02") + 16] ^= 1;
  expect(statuses(workspace({ "a.zip": bytes }).run(["score", "a.zip"]))).toEqual(["unreadable"]);
});

test("a tar in Zstandard that fails its checksum gives one row", () => {
  const bytes = readFileSync(`${FIXTURES}/other-archives/both.tar.zst`);
  bytes[bytes.length - 1] ^= 1;
  expect(statuses(workspace({ "a.tar.zst": bytes }).run(["score", "a.tar.zst"]))).toEqual(["unreadable"]);
});

test("what is only cut short, or lies in an earlier member of a gzip, is kept", () => {
  const { run } = workspace({
    "cut.tgz": stored(TAR).subarray(0, 1100),
    "joined.tgz": Buffer.concat([gzipSync(tar({ "first.txt": "S*" })), spoilt(stored(TAR))]),
  });
  expect(statuses(run(["score", "cut.tgz"]))).toEqual(["ok", "unreadable"]);
  expect(statuses(run(["score", "joined.tgz"]))).toEqual(["ok", "unreadable"]);
});

test("a pipe that is too large to hold in memory is read whole", () => {
  const input = stored(tar({ "a.txt": "S*", ".git/noise": randomBytes(20 << 20), "b.txt": "S**" }));
  const { rows } = workspace().run(["score", "-"], { input });
  expect(rows.map(({ score }) => score)).toEqual(["1", "2"]);
});
