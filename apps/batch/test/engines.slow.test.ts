import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, symlinkSync } from "node:fs";
import { basename, dirname } from "node:path";
import { expect, test } from "vitest";
import { lacks } from "../../../packages/sandbox/test/machine.ts";
import { FIXTURES, workspace } from "./cli.ts";
import { RIGHT, SUITE } from "./solutions.ts";

const ENGINES = `${FIXTURES}/engines`;
const SMALL = ["--suite", "floors.jsonl", "--workers", "1"];
const NO_BUBBLEWRAP = { env: { PATH: "/nonexistent" } };

const outcomes = ({ rows }) =>
  Object.fromEntries(
    rows.map((row) => [basename(row.submission), `${row.verdict} ${row.mistake}${row.message}`.trim()]),
  );
const pathsOf = (names) => Object.keys(names).map((name) => `${ENGINES}/${name}`);

const JAVASCRIPT = {
  "unused-intl.js": "accepted",
  "set-union.js": "accepted",
  "async.js": "accepted",
  "idle-timer.js": "accepted",
  "exits.js": "runtime-error exits.js:1: it exited with process.exit, and so returned nothing",
};

test.skipIf(lacks(["node"]))("by default JavaScript runs on Node, with the suite that QuickJS has", () => {
  const { run } = workspace();
  const expected = {
    ...JAVASCRIPT,
    "gives-up-late.js": "accepted",
    "recursive.js": expect.stringMatching(
      /^runtime-error recursive.js:\d: RangeError: Maximum call stack size exceeded$/,
    ),
  };
  const judged = run(["judge", ...pathsOf(expected)]);
  expect(outcomes(judged)).toEqual(expected);
  expect(judged.stderr).toContain("native, under bubblewrap");
  const dish = (...flags) => run(["judge", `${ENGINES}/exits.js`, "--puzzle", "dish", ...flags]);
  const counted = dish("--max-work", "1");
  expect(counted.stderr).toContain("runtime   wasm (QuickJS)\n");
  expect(dish().rows[0].suite).toBe(counted.rows[0].suite);
});

test("without bubblewrap it runs in QuickJS, and what only that lacks costs nothing", () => {
  const { run } = workspace({
    ...SUITE,
    "deep.js": "const down = (n) => n && down(n - 1); function oreRun() { return down(5000); }",
    "formats.js": "function oreRun() { return new Intl.NumberFormat().format(1); }",
    "waits.js": `for (const start = Date.now(); Date.now() - start < 50; ); ${RIGHT}`,
  });
  const own = ["deep.js", "formats.js", "waits.js"];
  const judged = run(["judge", ...pathsOf(JAVASCRIPT), ...own, ...SMALL], NO_BUBBLEWRAP);
  expect(outcomes(judged)).toEqual({
    ...JAVASCRIPT,
    "deep.js": expect.stringMatching(/^judge-error .*QuickJS's stack.*bubblewrap/),
    "formats.js": expect.stringMatching(/^judge-error .*Intl.NumberFormat.format/),
    "waits.js": "accepted",
  });
  expect(judged.stderr).toMatch(/runtime +wasm \(QuickJS\), because the native runtime needs/);
  expect(run(["judge", "deep.js", "--runtime", "wasm", ...SMALL]).rows[0].verdict).toBe("runtime-error");
});

test.skipIf(lacks(["node"]))("a script that crashes on Node gets no second try in QuickJS", () => {
  const script = `${RIGHT.replace("export function oreRun", "function drive")}const fs = require("fs");
    fs.writeFileSync("no/such/folder/log.txt", ""); console.log(drive(fs.readFileSync(0, "utf8").split("\\n")));`;
  const { run } = workspace({
    ...SUITE,
    "script.ts": script,
    "later.ts": RIGHT.replace("return taken.size;", "return Math.sumPrecise([taken.size]);"),
  });
  expect(outcomes(run(["judge", "script.ts", "later.ts", ...SMALL]))).toEqual({
    "script.ts": expect.stringMatching(/^judge-error .*ENOENT/),
    "later.ts": "accepted",
  });
});

test.skipIf(lacks(["python3"]))("a right function is graded in a notebook, and around a prompt", () => {
  const { run } = workspace(SUITE);
  for (const name of ["function-then-input", "notebook-exported", "notebook-and-starter"])
    expect(run(["check", `${ENGINES}/${name}`, "--suite", "floors.jsonl"]).stdout).toMatch(/^accepted/);
});

test.skipIf(lacks(["python3"]))("an error in a notebook is placed in its cell", () => {
  const cells = [
    { cell_type: "markdown", source: "Notes" },
    { cell_type: "code", source: ["def ore_run(rows):\n", "  1 / 0"] },
  ];
  const { run } = workspace({ ...SUITE, "cart.ipynb": JSON.stringify({ cells }) });
  expect(run(["judge", "cart.ipynb", ...SMALL]).rows[0].message).toMatch(
    /^cart.ipynb, cell 2, line 2: ZeroDivisionError/,
  );
});

test.skipIf(lacks(["python3", "gcc", "g++"]))(
  "scripts get their right results under a small stack limit",
  () => {
    const paths = [
      "prompt-until-blank/main.py",
      "press-enter/main.py",
      "cpp-deep/main.cpp",
      "input-module/day02.ts",
      "c-void-main/main.c",
    ];
    const { rows } = workspace().shell(
      `ulimit -s 2048; cd "${ENGINES}"; orecart judge ${paths.join(" ")} --puzzle cubes`,
    );
    expect(rows.slice(0, 4).map(({ verdict }) => verdict)).toEqual(Array(4).fill("accepted"));
    // The exit code of a void main is whatever a register holds, which may be 0.
    expect(rows[4].verdict === "accepted" || rows[4].message.includes("void main")).toBe(true);
  },
);

test.skipIf(lacks(["python3"]))("a Python in a linked folder works, and a broken one is our fault", () => {
  const cart = "def ore_run(rows):\n    return -1 if '#' in rows[0] else 2\n";
  const { run, path, write } = workspace({ ...SUITE, "cart.py": cart });
  const program = execFileSync("python3", ["-c", "import os, sys; print(os.path.realpath(sys.executable))"])
    .toString()
    .trim();
  const withPython = (folder) =>
    run(["judge", "cart.py", ...SMALL], { env: { PATH: `${folder}:${process.env.PATH}` } });
  symlinkSync(dirname(dirname(program)), path("linked"));
  expect(withPython(path("linked/bin")).rows[0].verdict).toBe("accepted");

  // It says that its library is elsewhere, so it starts in the sandbox, but cannot run anything.
  mkdirSync(path("broken"));
  write("broken/python3", "#!/bin/sh\necho /bin/true; echo /nonexistent");
  chmodSync(path("broken/python3"), 0o755);
  const { status, rows } = withPython(path("broken"));
  expect([status, rows[0].verdict]).toEqual([1, "judge-error"]);
  expect(rows[0].message).toContain("a right program fails");
});

test("only the same bytes share a grade, and only under names that cannot matter", ({ skip }) => {
  skip(lacks(["python3"]));
  const random = "function oreRun() { return Math.random(); }";
  const imports = "import heapq\nheapq.heapify([])\ndef ore_run(rows): return 0\n";
  const files = {
    "a.js": random,
    "b.js": random,
    "c.js": `// Cy\n${random}`,
    "heapq.py": imports,
    "sol.py": imports,
  };
  const { run } = workspace({ ...SUITE, ...files });
  const [a, b, c, shadowing, plain] = run(["judge", ...Object.keys(files), ...SMALL]).rows;
  expect([b.got === a.got, c.got === a.got]).toEqual([true, false]);
  expect([shadowing.verdict, plain.verdict]).toEqual(["judge-error", "wrong-answer"]);
});

test.skipIf(lacks(["node"]))("parts that ran in different runtimes are not merged", () => {
  const { run } = workspace({ ...SUITE, "class/a.ts": RIGHT, "class/b.ts": RIGHT });
  run(["judge", "class", ...SMALL, "--shard", "1/2", "--out", "1.csv"]);
  run(["judge", "class", ...SMALL, "--shard", "2/2", "--out", "2.csv"], NO_BUBBLEWRAP);
  expect(run(["merge", "1.csv", "2.csv"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--runtime: "auto: native" there, "auto: wasm" here'),
  });
});

test.skipIf(lacks(["node"]))("a run resumes in the runtime that it began with", () => {
  const { run, path } = workspace({ ...SUITE, "class/a.ts": RIGHT });
  // A page cannot be written over a folder, so the run fails at its first row, and leaves its resume file.
  const interrupted = (options) => {
    mkdirSync(path("pages/a.md.partial/x"), { recursive: true });
    expect(run(["judge", "class", ...SMALL, "--out", "g.csv", "--feedback", "pages"], options).status).toBe(
      2,
    );
  };
  const resumed = (options) => run(["judge", "class", ...SMALL, "--out", "g.csv", "--resume"], options);
  interrupted(NO_BUBBLEWRAP);
  expect(resumed()).toMatchObject({ status: 0, stderr: expect.stringContaining("wasm (QuickJS)") });
  interrupted();
  expect(resumed(NO_BUBBLEWRAP)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("began in the native runtime"),
  });
});

for (const [command, name, source] of [
  ["node", "a.js", 'const _ = require("no-such-library");\nfunction oreRun() { return 0; }'],
  ["python3", "a.py", "import no_such_library\nprint(input())"],
  ["javac", "A.java", "import no.such.Library;\npublic class A { public static void main(String[] a) {} }"],
  ["go", "a.go", 'package main\nimport "example.com/no/such"\nfunc main() { such.Run() }'],
  ["rustc", "a.rs", "use no_such::Library;\nfn main() {}"],
  ["gcc", "a.c", "#include <no/such.h>\nint main() {}"],
]) {
  test.skipIf(lacks([command]))(
    `${name} gets no points, not 0, if it needs a library that is missing`,
    () => {
      const { rows, stderr } = workspace({ [name]: source }).run(["judge", name, "--points", "10"]);
      expect(rows).toMatchObject([
        { verdict: "compile-error", points: "", message: expect.stringContaining("such") },
      ]);
      expect(stderr).toContain("look at   1 × it does not compile here");
    },
  );
}
