import { nativeRuntime } from "@orecart/sandbox/native";
import { describe, expect, onTestFinished, test } from "vitest";
import { confinement, lacks, native, runScript } from "./machine.ts";

const runtime = native();
const SETUP = { input: "12\n34", own: [], args: ["input.txt"], isMain: true, output: 1000 };

/** The first file is the entry. */
async function prepare(files: Record<string, string>, declared?: string) {
  const program = {
    files: Object.entries(files).map(([path, text]) => ({ path, text })),
    definesEntry: false,
  };
  const prepared = await runtime.prepare(program, 0, declared);
  onTestFinished(() => prepared.dispose?.());
  return prepared;
}

const run = async (files: Record<string, string>, setup = {}) =>
  (await runScript(runtime, files, [setup]))[0];

async function load(files: Record<string, string>, declared?: string) {
  return (await prepare(files, declared)).start({ ...SETUP, isMain: false }, 1);
}

describe.skipIf(lacks(["python3"]))("Python", () => {
  test("reads the input by any means and name, and its own data as it was sent", async () => {
    const main = `
import fileinput, os, sys
from pathlib import Path
from shared import length
from ..shared import length
if __name__ == "__main__":
    far = Path(__file__).parent / "../inputs/14.txt"
    texts = sys.stdin.read(), open(sys.argv[1]).read(), open(r"C:\\aoc\\in").read(), far.read_text()
    print(*map(length, texts), len(list(fileinput.input())), far.exists(), os.path.exists("cache.pkl"))
    print(open("words.txt").read())
    exit()`;
    const files = { "-d 14/é.py.txt": main, "shared.py": "length = len", "-d 14/words.txt": "mine" };
    const ran = await run(files, { own: ["-d 14/words.txt"] });
    expect(ran).toEqual({
      output: "5 5 5 5 2 True False\nmine\n",
      work: expect.any(Number),
      seconds: expect.any(Number),
      spent: expect.any(Number),
    });
  });

  test.each(["ore_run", "oreRun"])("may define %s, whose calls share one process", async (name) => {
    const text = `seen = []\ndef ${name}(rows):\n  seen.append(rows)\n  print(rows)\n  return [len(seen), 2**60, None][len(rows)]\nif __name__ == "__main__": 1 / 0`;
    const session = await load({ "a.py": text }, "oreRun");
    const call = (...rows: string[]) => session.call({ name: "oreRun", args: [rows] }, 1);
    expect(await call()).toMatchObject({ output: "[]\n", returned: { value: 1, shown: "1" } });
    expect(await call("a")).toMatchObject({ output: "['a']\n", returned: { value: "1152921504606846976" } });
    expect((await call("a", "b")).returned?.shown).toBe("None");
    expect((await call("a", "b", "c")).fault).toEqual({
      kind: "runtime-error",
      message: expect.stringMatching(/^IndexError/),
      at: { file: 0, line: 5 },
    });
    expect((await call()).returned?.value).toBe(5);
    await session.close();
  });

  test("offers its own functions and methods", async () => {
    const text = `from os.path import join\ndef part1(text, loud=False): pass\nclass Day:\n  def __init__(self, n): self.n = n\n  def two(self): return self.n, "b"`;
    const session = await load({ "a.py": text });
    expect(session.functions).toEqual([
      { name: "part1", arity: 1 },
      { name: "Day#two", arity: 0 },
    ]);
    expect((await session.call({ name: "Day#two", args: [], construct: [7] }, 1)).returned?.value).toEqual([
      7,
      "b",
    ]);
    await session.close();
  });

  test.each([
    ["x = 1\nx = (", /^SyntaxError: .*in Python 3/],
    ["\nimport no_such_package", /no_such_package/],
  ])("names the file and line that cannot be loaded: %j", async (text, message) => {
    const { fault } = await run({ "a.py": "import b", "b.py": text });
    expect(fault).toEqual({
      kind: "compile-error",
      message: expect.stringMatching(message),
      at: { file: 1, line: 2 },
    });
  });

  test("keeps files with any name inside the scratch folder", async () => {
    const name = `../../${"long/".repeat(60)}${"é".repeat(200)}.py`;
    expect((await run({ [name]: "print(__file__[:14])" })).output).toBe("/tmp/work/long\n");
  });
});

describe.skipIf(lacks(["rustc", "gcc"]))("Rust", () => {
  test("reads the input by any means, with its modules and its package's library", async () => {
    const main = `mod other;
const INPUT: &str = include_str!("../../inputs/14.txt");
fn main() {
    let texts = [INPUT, &std::io::read_to_string(std::io::stdin()).unwrap(), &my_aoc::read(), other::text()];
    println!("INPUT {:?}", texts.map(str::len));
    assert_eq!(INPUT.len(), 5);
}`;
    const prepared = await prepare({
      "src/bin/main.rs": main,
      "src/bin/other.rs": "use super::INPUT;\npub fn text() -> &'static str { INPUT }",
      "src/lib.rs": `pub fn read() -> String { std::fs::read_to_string("puzzle_input").unwrap() }`,
      "Cargo.toml": `[package]\nname = "my-aoc"\nedition = "2021"`,
    });
    expect((await prepared.start(SETUP, 1)).started.output).toBe("INPUT [5, 5, 5, 5]\n");
    const { started } = await prepared.start({ ...SETUP, input: "1" }, 1);
    expect(started.output).toBe("INPUT [1, 1, 1, 1]\n");
    expect(started.fault).toMatchObject({ kind: "runtime-error", at: { file: 0, line: 6 } });
    expect(started.fault?.message).toMatch(/\b1\b.*\b5\b/);
  });

  test("is compiled for each input if it works on it while compiling", async () => {
    const text = `const N: usize = include_bytes!("in").len();\nfn main() { println!("{}", [0; N].len()) }`;
    expect((await run({ "a.rs": text })).output).toBe("5\n");
  });

  test("may define its parts in place of main", async () => {
    const text = `pub fn part_1(input: &str) -> impl std::fmt::Display { input.len() }\nfn part2(s: &str) -> Option<i64> { s.parse().ok() }`;
    const session = await load({ "lib.rs": text });
    const call = async (name: string, input: string) =>
      (await session.call({ name, args: [input] }, 1)).returned;
    expect(session.functions.map(({ name }) => name)).toEqual(["part_1", "part2"]);
    expect(await call("part_1", "abc")).toEqual({ value: 3, shown: "3" });
    expect(await call("part2", "-7")).toEqual({ value: -7, shown: "Some(-7)" });
    expect(await call("part2", "x")).toEqual({ shown: "None" });
  });

  test("gives the compiler's error at the learner's line, and names a missing crate", async () => {
    const typo = await run({ "main.rs": "mod b;\nfn main() {}", "b.rs": "\n\nfn f() -> u8 { mistyped }" });
    expect(typo.fault).toMatchObject({ kind: "compile-error", at: { file: 1, line: 3 } });
    expect(typo.fault?.message).toContain("mistyped");
    const crate = await run({
      "main.rs": "use regex::Regex;\nfn main() {}",
      "Cargo.toml": `[dependencies]\nregex = "1"`,
    });
    expect(crate.fault?.message).toContain("needs the crate regex");
  });
});

describe.skipIf(lacks(["gcc", "g++"]))("C and C++", () => {
  test("C is linked with its own modules, and not with another program", async () => {
    const ran = await run({
      "a.c": `#include <stdio.h>\n#include "first.h"\nint open[9];\nint main(int n, char **args) { printf("%d %d %d", first(stdin), first(fopen(args[1], "r")), first(fopen("x/y", "r"))); }`,
      "b.c": "int main() {}",
      "lib/first.h": "int first(FILE *file);",
      "lib/first.c": `#include <stdio.h>\nint first(FILE *file) { int n; fscanf(file, "%d", &n); return n; }`,
    });
    expect(ran.output).toBe("12 12 12");
  });

  test("C++ reads a stream of any name, and its crash is named", async () => {
    const text = `#include <cstdio>\n#include <fstream>\nint main() { int n; std::ifstream("day.in") >> n; printf("%d", n); fflush(stdout); *(volatile int *)0 = n; }`;
    const { output, fault } = await run({ "a.cpp": text });
    expect(output).toBe("12");
    expect(fault).toMatchObject({ kind: "runtime-error", message: expect.stringContaining("SIGSEGV") });
  });

  test("gives the compiler's error at the learner's line", async () => {
    const { fault } = await run({
      "a.cpp": `#include "b.h"\nint main() {}`,
      "b.h": "\nint f() { return mistyped; }",
    });
    expect(fault).toMatchObject({ kind: "compile-error", at: { file: 1, line: 2 } });
    expect(fault?.message).toContain("mistyped");
  });
});

describe.skipIf(lacks(["node"]))("JavaScript and TypeScript", () => {
  test("read the input by any means and name, and print it all before they exit", async () => {
    const text = `
import fs from "node:fs";
import { readFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { length } from "../length";
fs.writeFileSync(__dirname + "/note.txt", "a");
const texts: string[] = [
  await text(process.stdin),
  fs.readFileSync("/dev/stdin", "utf8"),
  fs.readFileSync(process.argv[2], "utf8"),
  await readFile(new URL("./14.txt", import.meta.url), "utf8"),
  await text(fs.createReadStream("/home/me/in")),
  await Bun.file("x").text(),
  await Deno.readTextFile("note.txt"),
];
console.log(".".repeat(1e6));
console.log(texts.map(length).join(), fs.existsSync(".env"));
process.exit(0);`;
    const files = { "day/a.ts": text, "length.js": "exports.length = (text) => text.length" };
    const { output, fault } = await run(files, { readsOutput: true });
    expect([fault, output.split("\n").at(-2)]).toEqual([undefined, "5,5,5,5,5,5,1 false"]);
  });

  test("offer their functions, and an error gives the learner's line", async () => {
    const text = `type Text = string;\nexport async function part1(text: Text) {\n  await new Promise((done) => setTimeout(done, 1));\n  return BigInt(text.trim());\n}`;
    const session = await load({ "a.ts": text });
    const call = (input: unknown) => session.call({ name: "part1", args: [input] }, 1);
    expect(session.functions).toEqual([{ name: "part1", arity: 1 }]);
    expect((await call(`7${" ".repeat(20_000)}`)).returned).toEqual({ value: "7", shown: "7n" });
    expect((await call(7)).fault).toMatchObject({ kind: "runtime-error", at: { file: 0, line: 4 } });
    await session.close();
  });

  test("are held to the limit on memory", async () => {
    const small = nativeRuntime({ confinement, limits: { memory: 2 ** 26, seconds: 30 } });
    const text = "const all = []; for (let i = 0; i < 1000; i++) all.push(Array(1e5).fill(i + 0.5));";
    const prepared = await small.prepare({ files: [{ path: "a.js", text }], definesEntry: false }, 0);
    expect((await prepared.start(SETUP, 1)).started.fault?.kind).toBe("memory-limit");
  });
});
