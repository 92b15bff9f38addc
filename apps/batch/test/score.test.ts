import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { CART_STRATEGIES } from "@orecart/core";
import { describe, expect, test } from "vitest";
import { readCases } from "../../../packages/core/test/cases.ts";
import { workspace } from "./cli.ts";
import { manyFloors, preload } from "./inputs.ts";

const HEADER = "file,status,score,ore,steps,loop_start,loop_length,message\n";

test("scores a folder, with the summary on standard error", () => {
  const { status, stdout, stderr } = workspace({ "in/b.txt": "#S*#\n", "in/a.txt": "S.*.*\n" }).run([
    "score",
    "in/",
  ]);
  expect(stdout).toBe(`${HEADER}in/a.txt,ok,2,2,4,,,\nin/b.txt,ok,-1,1,,0,4,\n`);
  expect(stderr).toMatch(/2 ok\n.*1 leave, 1 loop\n.*4 steps to leave: in\/a.txt\n.*median 2/);
  expect(status).toBe(0);
});

test("the examples folder is all ok, as the README shows it", () => {
  const root = fileURLToPath(new URL("../../..", import.meta.url));
  const { status, stdout } = workspace().run(["score", "examples"], { cwd: root });
  expect(status).toBe(0);
  expect(readFileSync(`${root}/README.md`, "utf8")).toContain(stdout);
});

test("gives every known answer", () => {
  const cases = readCases("cart");
  const { rows } = workspace({ "c.jsonl": cases.map((item) => JSON.stringify(item)).join("\n") }).run([
    "score",
    "c.jsonl",
  ]);
  const cell = (value) => String(value ?? "");
  expect(
    rows.map((row) => [row.file, row.score, row.ore, row.steps, row.loop_start, row.loop_length]),
  ).toEqual(
    cases.map((item) => [
      `c.jsonl#${item.id}`,
      ...[item.score, item.ore, item.steps, item.loopStart, item.loopLength].map(cell),
    ]),
  );
});

test.each(CART_STRATEGIES)("--strategy %s gives the same row", (strategy) => {
  const { stdout } = workspace().run(["score", "-", "--strategy", strategy], { input: "S\\.\n#/#\n" });
  expect(stdout).toBe(`${HEADER}-,ok,-1,0,,2,2,\n`);
});

test("a malformed file is one row with its place, and the run goes on", () => {
  const files = {
    "in/1": "S.\n.x",
    "in/2": "",
    "in/3": "Case 3\r\ns,*\r\n",
    "in/4": Buffer.from([0, 1, 2, 3]),
  };
  const { status, rows } = workspace(files).run(["score", "in"]);
  expect(rows).toMatchObject([
    { status: "invalid", score: "", message: expect.stringMatching(/^line 2, column 2: found 'x'/) },
    { status: "invalid", message: expect.stringMatching(/empty file/) },
    { status: "ok", score: "1", message: "skipped line 1 as a title: Case 3" },
    { status: "invalid", message: expect.stringMatching(/binary/) },
  ]);
  expect(status).toBe(1);
});

test("--strict and --max-steps reach the engine", () => {
  const { run } = workspace({ wide: "S............*" });
  expect(run(["score", "wide", "--strict"]).rows).toMatchObject([{ status: "invalid" }]);
  expect(run(["score", "wide", "--max-steps", "13"]).rows).toMatchObject([{ status: "ok" }]);
  expect(run(["score", "wide", "--max-steps", "12"])).toMatchObject({
    status: 1,
    rows: [{ status: "undecided", score: "" }],
  });
});

test("arguments keep their order, and folders are sorted by code point", () => {
  const names = ["B", "a", "a.txt", "z", "é", "\uff5e", "😀"];
  const { rows } = workspace({
    last: "S",
    ...Object.fromEntries(names.map((name) => [`in/${name}`, "S"])),
  }).run(["score", "last", "in", "last"]);
  expect(rows.map((row) => row.file)).toEqual(["last", ...names.map((name) => `in/${name}`), "last"]);
});

describe("the pool", () => {
  test("gives the same bytes for any number of workers", () => {
    const { run } = workspace(manyFloors(4000));
    const [one, three] = ["1", "3"].map((workers) => run(["score", "in", "--workers", workers]));
    expect(one.rows.map((row) => Number(row.score))).toEqual(
      Array.from({ length: 4000 }, (_, index) => index % 7),
    );
    expect(three.stdout).toBe(one.stdout);
  });

  test("loses only the file that kills its worker", () => {
    const space = workspace(manyFloors(300));
    const env = preload(space, `if (!main && path === "in/00150.txt") process.exit(1);`);
    const { status, rows } = space.run(["score", "in"], { env });
    expect(rows).toHaveLength(300);
    expect(rows.filter((row) => row.status !== "ok")).toMatchObject([
      { file: "in/00150.txt", message: expect.stringMatching(/worker died/) },
    ]);
    expect(status).toBe(1);
  });
});

describe.skipIf(process.platform === "win32")("odd things in a folder", () => {
  test("each gets a row that says what it was", () => {
    const space = workspace({ "in/real": "S*", "in/vanishes": "S", "in/.DS_Store": "", "in/.git/HEAD": "" });
    symlinkSync(".", space.path("in/loop"));
    symlinkSync("self", space.path("in/self"));
    symlinkSync("nowhere", space.path("in/dangling"));
    symlinkSync("real", space.path("in/link"));
    space.shell("mkfifo in/pipe");
    const env = preload(space, `if (path === "in/vanishes") fs.rmSync(path, { force: true });`);
    const { rows, stderr } = space.run(["score", "in"], { env });
    expect(rows.map((row) => `${row.file} ${row.status} ${row.message}`)).toEqual(
      [
        /dangling unreadable a dangling/,
        /link ok/,
        /loop unreadable .*loop/,
        /pipe unreadable a named pipe/,
        /real ok/,
        /self unreadable .*loop/,
        /vanishes unreadable .*vanished/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    expect(stderr).toMatch(/skipped +2 system/);
  });

  test.skipIf(process.platform !== "linux")("a name that is not UTF-8 is still read", () => {
    const { rows } = workspace().shell(
      "mkdir -p in/$'\\xe9' && echo 'S*' > in/$'\\xe9'/Zo$'\\xeb' && orecart score in",
    );
    expect(rows).toMatchObject([{ file: "in/é/Zoë", score: "1" }]);
  });

  test("the run's own output is not scored, even when the shell redirects it", () => {
    const { run, read, shell } = workspace({ "in/a": "S" });
    for (const _ of [1, 2]) expect(run(["score", "in", "--out", "in/out.csv"]).status).toBe(0);
    expect(read("in/out.csv")).toBe(`${HEADER}in/a,ok,0,0,0,,,\n`);
    expect(shell("orecart score in > in/out.csv").status).toBe(0);
  });

  test("a closed pipe ends the run quietly", () => {
    const { stdout, stderr } = workspace().shell(
      "orecart generate -n 30000 -o - | orecart score - | head -n 1",
    );
    expect([stdout, stderr]).toEqual([HEADER, ""]);
  });

  test("a shell's process substitution is read", () => {
    expect(workspace().shell("orecart score <(echo 'S**')").rows).toMatchObject([{ score: "2" }]);
  });
});

test.each([
  [["score", "a", "--wrokers", "2"], /Did you mean --workers/],
  [["scroe", "a"], /Did you mean score/],
  [["score", "a", "--workers", "0"], /whole number from 1/],
  [["score", "a", "--shard", "0/2"], /I from 1 to N/],
  [["score", "a", "missing"], /cannot read missing: no such file/],
  [["score", "empty"], /found no input/],
  [["score"], /missing required argument/],
  [["score", "a", "--out", "no/such/dir.csv"], /cannot write no\/such\/dir.csv/],
  [["score", "a", "--out", "empty"], /it is a folder/],
  [["score", "a", "--out", "a"], /both an input and the output/],
  [["score", ".", "--shard", "1/2", "--out", "part.csv"], /write the parts outside/],
  [["score", "a", "--resume"], /needs --out/],
])("%j cannot be done", (args, message) => {
  const space = workspace({ a: "S" });
  mkdirSync(space.path("empty"));
  expect(space.run(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("--help has examples", () => {
  expect(workspace().run(["score", "--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Examples:\n +orecart score/),
  });
});
