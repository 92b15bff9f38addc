// What the native runtime does to save time must change no result.
import { describe, expect, test } from "vitest";
import { lacks, native, runScript } from "./machine.ts";

const java = (members, body) =>
  `import java.util.concurrent.*; public class Main { ${members} public static void main(String[] a) throws Exception { ${body} } }`;

describe.skipIf(lacks([]))("a sleep returns at once", () => {
  test.each(
    [
      ["python3", "a.py", "from time import sleep\nsleep(99)\nprint(1)"],
      ["python3", "a.py", "import asyncio\nprint(asyncio.run(asyncio.sleep(99, 1)))"],
      [
        "gcc",
        "a.c",
        '#include <stdio.h>\n#include <unistd.h>\nint main() { sleep(99); usleep(99000000); puts("1"); }',
      ],
      [
        "g++",
        "a.cpp",
        '#include <cstdio>\n#include <thread>\nint main() { std::this_thread::sleep_for(std::chrono::seconds(99)); puts("1"); }',
      ],
      [
        "rustc",
        "a.rs",
        'fn main() { std::thread::sleep(std::time::Duration::from_secs(99)); println!("1"); }',
      ],
      [
        "go",
        "a.go",
        'package main\nimport ("fmt"; "time")\nfunc main() { time.Sleep(99 * time.Second); fmt.Println(1) }',
      ],
      [
        "javac",
        "Main.java",
        java(
          "",
          "Thread.sleep(99000); TimeUnit.SECONDS.sleep(99); java.util.concurrent.TimeUnit.DAYS.sleep(1); System.out.println(1);",
        ),
      ],
    ].filter(([command]) => !lacks([command])),
  )("with %s", async (_, path, text) => {
    expect(await runScript(native(5), { [path]: text }, [{}])).toMatchObject([{ output: "1\n" }]);
  });

  test.skipIf(lacks(["python3"]))("unless it is a thread's, which may keep watch over the work", async () => {
    const text =
      "import os, signal, threading, time\nthreading.Thread(target=lambda: (time.sleep(99), os._exit(3)), daemon=True).start()\ntime.sleep(0.2)\nprint(1)";
    expect(await runScript(native(5), { "a.py": text }, [{}])).toMatchObject([{ output: "1\n" }]);
  });
});

test.skipIf(lacks(["javac"])).each([
  ["static int n;", "++n"],
  ["static int n = 0;", "n += 1"],
  ["static final int[] N = {0};", "++N[0]"],
  ["static int N[][] = {{0}};", "N[0][N.length - 1] += 1"],
  ["static final int[] N = {0}; static int up(int[] m) { return ++m[0]; }", "up(N)"],
  ["static int m = 0, n = 0;", "++n"],
  ["static final StringBuilder B = new StringBuilder();", "B.append(0).length()"],
  ["enum E { A; int n; }", "++E.A.n"],
  ["static final int[] N = {0, 1}; static final int ONE = 1;", "N[ONE]"],
])("Java's statics start afresh in each case, with %s and %s", async (members, value) => {
  const runs = await runScript(native(), { "Main.java": java(members, `System.out.print(${value});`) }, [
    {},
    {},
  ]);
  expect(runs.map(({ output }) => output)).toEqual(["1", "1"]);
});

test.skipIf(lacks([]))(
  "calls in a batch give what they give one by one, whichever of them prints, throws or never ends",
  async () => {
    const text = `let calls = 0;
    function f(kind) {
      if (kind === "print") console.log("call", calls);
      if (kind === "throw") throw new Error("at " + calls);
      if (kind === "exit") process.exit();
      while (kind === "endless");
      return kind === "later" ? new Promise((done) => setTimeout(done, 50, ++calls)) : ++calls;
    }`;
    const calls = "a a print a throw later a a exit a a a endless"
      .split(" ")
      .map((kind) => ({ name: "f", args: [kind] }));
    const outcomes = async (isBatched) => {
      const prepared = await native(1).prepare({ files: [{ path: "a.js", text }] }, 0, "f");
      const session = await prepared.start({ input: "", own: [], args: [], isMain: false, output: 100 }, 1);
      const runs = [];
      while (runs.length < calls.length)
        runs.push(
          ...(isBatched
            ? await session.callSome(calls.slice(runs.length), 1)
            : [await session.call(calls[runs.length], 1)]),
        );
      await session.close();
      await prepared.dispose();
      return runs.map(({ returned, output, fault }) => [returned?.value, output, fault?.message]);
    };
    const batched = await outcomes(true);
    expect(batched).toEqual(await outcomes(false));
    expect(batched.slice(-2)).toEqual([
      [10, "", undefined],
      [undefined, "", expect.stringContaining("still running")],
    ]);
  },
);
