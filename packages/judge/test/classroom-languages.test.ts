import { describe, expect, test } from "vitest";
import { lacks, native, runScript } from "../../sandbox/test/machine.ts";
import { grade } from "./judging.ts";

const run = async (files, setup = {}) =>
  (await runScript(native(), files, [{ input: "12\n34", ...setup }]))[0];
const judge = (files) => grade(files, { runtime: native() });

/** It is right on the small suite, whose floors have these widths. */
const BY_WIDTH = "width == 5 ? 2 : rows == 3 ? 1 : -1";

describe.skipIf(lacks(["javac"]))("Java", () => {
  test("is built from its packages, whatever its files are called, and reads the input by any means", async () => {
    const { output, fault } = await run({
      "src/day2/Main-1.java": `package aoc.day2; import aoc.util.*; import java.io.*; import java.util.*;
        public class Main { public static void main(String[] args) throws IOException {
          System.out.println(List.of(new Scanner(System.in).nextInt(), new Scanner(new File("in/2")).nextInt(),
            new Scanner("56").nextInt(), new BufferedReader(new FileReader(/* a, b */ "a,b)")).readLine(),
            new Scanner(Main.class.getResourceAsStream("/day2.txt")).nextInt(), Lines.of("x"), new Helper().name));
        } }`,
      "src/day2/Others.java": 'package aoc.day2; class Helper { String name = "é"; }',
      "src/day1/Main.java": "package aoc.day2; public class Main { this is no Java }",
      "src/util/Lines.java": `package aoc.util; import static java.nio.file.Files.readAllLines;
        public class Lines { public static Object of(String name) throws java.io.IOException {
          return readAllLines(java.nio.file.Paths.get("inputs").resolve(name)); } }`,
    });
    expect([fault, output]).toEqual([undefined, "[12, 12, 56, 12, 12, [12, 34], é]\n"]);
  });

  test.each([
    ["static int oreRun(String[] floor)", "floor[0].length()", "floor.length"],
    ["public long oreRun(java.util.List<String> floor)", "floor.get(0).length()", "floor.size()"],
  ])("may define %s", async (signature, width, rows) => {
    const text = `class Cart { ${signature} { int width = ${width}, rows = ${rows}; return ${BY_WIDTH}; } }`;
    expect(await judge({ "Cart.java": text })).toMatchObject({ verdict: "accepted" });
  });

  test("may have main in a nested class, print in a hook, and name its file in any expression", async () => {
    const text = `import java.io.*; import java.nio.file.*; import java.util.*;
      class A { static class B { public static void main(String[] args) throws IOException {
        int first = new FileReader(new HashMap<String, String>().getOrDefault("a", "b.txt")).read();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(first + " " + Path.of("b.txt").toFile().exists())));
      } } }`;
    expect(await run({ "A.java": text })).toMatchObject({ output: "49 true" });
  });

  test("gives errors at the learner's line, and has a deep stack", async () => {
    const main = "class A { public static void main(String[] a) { System.out.print(B.down(99999)); } }";
    const helper = (last) =>
      `class B {\n static int down(int n) {\n return n > 0 ? down(n - 1) : ${last}; } }`;
    const typo = await run({ "A.java": main, "b/Helper.java": helper("zero") });
    expect(typo.fault).toMatchObject({ kind: "compile-error", at: { file: 1, line: 3 } });
    expect(typo.fault.message).toMatch(/zero.* \(in Java \d+\)$/);
    expect((await run({ "A.java": main, "b/Helper.java": helper("1 / n") })).fault).toEqual({
      kind: "runtime-error",
      message: expect.stringMatching(/^ArithmeticException/),
      at: { file: 1, line: 3 },
    });
  });
});

describe.skipIf(lacks(["go"]))("Go", () => {
  test("is built with its own packages, and reads the input by any means", async () => {
    const { output, fault } = await run({
      "day2/part1.go": `package main
import (
	"embed"
	"fmt"
	// "github.com/some/thing"
	files "example.com/aoc/util"
)
//go:embed input.txt
var text string
//go:embed data
var folder embed.FS
func main() { data, _ := folder.ReadFile("data/2.txt"); fmt.Println(size(text), len(data), size(files.Read("in"))) }`,
      "day2/part2.go": "package main\nfunc main() {}",
      "day2/size.go": "package main\nfunc size(text string) int { return len(text) }",
      "day2/size_test.go": "package main\nthis is no Go",
      "util/read.go":
        'package util\nimport "os"\nfunc Read(name string) string { text, _ := os.ReadFile(name); return string(text) }',
      "go.mod": "module example.com/aoc\n\ngo 1.17\n",
    });
    expect([fault, output]).toEqual([undefined, "5 5 5\n"]);
  });

  test.each([
    ["func main() {\n\tspare := 1\n}", "compile-error", /spare/, 3],
    ['func main() {\n\tprintln()\n\tpanic("off the floor")\n}', "runtime-error", /off the floor/, 4],
    [
      'import "github.com/some/thing"\nfunc main() {}',
      "compile-error",
      /needs the package github.com\/some/,
      undefined,
    ],
  ])("names the cause and the line: %j", async (text, kind, message, line) => {
    const { fault } = await run({ "a.go": `package main\n${text}` });
    expect([fault.kind, fault.message, fault.at?.line]).toEqual([kind, expect.stringMatching(message), line]);
  });
});

describe.skipIf(lacks(["python3"]))("Python", () => {
  const RIGHT = "def ore_run(rows):\n    return 2 if len(rows[0]) == 5 else 1 if len(rows) == 3 else -1\n";
  const notebook = (...sources) =>
    JSON.stringify({ cells: sources.map((source) => ({ cell_type: "code", source })) });

  test.each([
    ["unittest.main()", `${RIGHT}import unittest\nunittest.main()`],
    ["a prompt before it", `size = int(input("Size? "))\n${RIGHT}`],
    [
      "a prompt that never gives up",
      `${RIGHT}while True:\n    try: print(ore_run([input()]))\n    except: pass`,
    ],
    [
      "a usage message",
      `${RIGHT}import sys\nif len(sys.argv) != 3: sys.exit("usage")\ndef ore_run(rows): return 0`,
    ],
  ])("grades the function around %s", async (_, text) => {
    expect(await judge({ "cart.py": text })).toMatchObject({ verdict: "accepted" });
  });

  test("a prompt that gets no reply is an error only if the answer has not come", async () => {
    const { verdict, message } = await judge({
      "cart.py": "import sys\nsys.stdin.read()\ninput()\nprint(2)",
    });
    expect([verdict, message]).toEqual(["judge-error", expect.stringContaining("it asks a question")]);
  });

  test("an error in a thread is quoted, since no answer came", async () => {
    const text = "import threading\nthreading.Thread(target=lambda: print(input()[99])).start()";
    expect((await judge({ "cart.py": text })).message).toMatch(/standard error ended with .*IndexError/);
  });

  test("a notebook shows each cell's last value, and goes on past magics and a cell that fails", async () => {
    const cells = [
      "%matplotlib inline\n!pip install x",
      "%%bash\nls -l /",
      RIGHT.replace("ore_run", "drive"),
      "1 / 0",
    ];
    const text = notebook(...cells, ["rows = open('floor.txt').read().split()\n", "%time drive(rows)"]);
    expect(await judge({ "cart.ipynb": text })).toMatchObject({ verdict: "accepted" });
  });

  test("recursion through C has a deep stack", async () => {
    const text =
      "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.lru_cache(None)\ndef down(n): return n and down(n - 1)\nprint(down(60000))";
    const { output, fault } = await run({ "a.py": text });
    // Python 3.12 and 3.13 have a small limit of their own for such calls.
    expect(fault?.message.replace(/^RecursionError.*/, "0\n") ?? output).toBe("0\n");
  });
});
