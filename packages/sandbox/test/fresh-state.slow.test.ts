// Each script prints what it finds of an earlier case, and then leaves something for the next.
import { expect, test } from "vitest";
import { lacks, native, runScript } from "./machine.ts";

const INPUTS = ["a long first input", "2", "third"];

const java = (fields, body) =>
  `import java.io.*; import java.util.*;
  public class Main { ${fields} public static void main(String[] args) throws Exception { ${body} } }`;
const JAVA_READ = "System.out.print(new Scanner(System.in).nextLine());";
const NODE_READ = 'const fs = require("fs"); process.stdout.write(fs.readFileSync(0));';
const PYTHON_READ = "import os, sys\nprint(sys.stdin.read(), end='')\n";
const COUNT_PROCESSES = `fs.readdirSync("/proc").filter((name) => +name).length`;

const SCRIPTS = [
  [
    ["node"],
    "a.js",
    "marks",
    `${NODE_READ} if (performance.getEntries().length) throw 1; performance.mark("a");`,
  ],
  [
    ["python3"],
    "a.py",
    "folders",
    `${PYTHON_READ}assert not os.path.exists("data")\nos.makedirs("inputs/2023/day2"); os.mkdir("data")`,
  ],
  [
    ["javac"],
    "Main.java",
    "loggers",
    java(
      "",
      `${JAVA_READ} var root = java.util.logging.Logger.getLogger(""); root.removeHandler(root.getHandlers()[0]);`,
    ),
  ],
  [
    ["node"],
    "a.js",
    "globals",
    `${NODE_READ} if (globalThis.n || Math.max.n || [].n) throw 1; n = Math.max.n = Array.prototype.n = 1;`,
  ],
  [
    ["node"],
    "a.js",
    "modules",
    `${NODE_READ} if (fs.n || process.env.N || console.n || process.listenerCount("x")) throw 1;
    fs.n = process.env.N = console.n = 1; process.on("x", () => {}); fs.readFileSync = null;`,
  ],
  [
    ["node"],
    "a.js",
    "a fixed property",
    `${NODE_READ} if ([].n) throw 1; Object.defineProperty(Array.prototype, "n", { value: 1 });`,
  ],
  [
    ["node"],
    "a.js",
    "pending work",
    `${NODE_READ} setTimeout(() => console.log("late")); fs.readFile("a", () => console.log("late")); process.exit();`,
  ],
  [
    ["node"],
    "a.js",
    "an exit that is caught",
    `${NODE_READ} for (;;) try { process.exit(); } catch { console.log("late"); }`,
  ],
  [
    ["node"],
    "a.js",
    "a file",
    `${NODE_READ} fs.mkdirSync("out"); fs.writeFileSync("../note", "", { flag: "wx" }); process.chdir("out");`,
  ],
  [
    ["node"],
    "a.js",
    "a process",
    `${NODE_READ} if (${COUNT_PROCESSES} > 2) throw 1;
    require("child_process").spawn("sleep", ["20"], { stdio: "ignore" }).unref();`,
  ],
  [
    ["python3"],
    "a.py",
    "modules",
    `${PYTHON_READ}import re\nassert not hasattr(re, "n") and "N" not in os.environ\nre.n = os.environ["N"] = "1"`,
  ],
  [
    ["python3"],
    "a.py",
    "a changed file",
    `${PYTHON_READ}assert open("words.txt").read() == "mine"\nopen("words.txt", "r+").write("ours")`,
  ],
  [
    ["python3"],
    "a.py",
    "a replaced input",
    `${PYTHON_READ}assert not os.path.islink("input.txt")\nos.remove("input.txt"); os.symlink("words.txt", "input.txt")`,
  ],
  [
    ["python3"],
    "a.py",
    "a process",
    `${PYTHON_READ}assert sum(map(str.isdigit, os.listdir("/proc"))) == 3\nos.posix_spawnp("sleep", ["sleep", "20"], {})`,
  ],
  [["python3"], "a.py", "closed streams", `${PYTHON_READ}sys.stdout.flush(); os.close(0); os.close(1)`],
  [
    ["gcc"],
    "a.c",
    "a file",
    `#include <stdio.h>\nint main() { for (int c; (c = getchar()) >= 0; ) putchar(c); return !fopen("note", "wx"); }`,
  ],
  [
    ["javac"],
    "Main.java",
    "static fields and properties",
    java(
      "static int n;",
      `${JAVA_READ}
    if (n++ > 0 || System.getProperty("n") != null) throw new Error(); System.setProperty("n", "1");
    System.out.close(); System.setOut(null);`,
    ),
  ],
  [
    ["javac"],
    "Main.java",
    "a thread",
    java(
      "",
      `${JAVA_READ}
    for (Thread other : Thread.getAllStackTraces().keySet()) if (other.getName().equals("left")) throw new Error();
    Thread left = new Thread(() -> { for (;;) java.util.concurrent.locks.LockSupport.park(); }, "left");
    left.start(); try { System.exit(0); } finally { System.out.print("late"); }`,
    ),
  ],
];

for (const [commands, path, what, text] of SCRIPTS)
  test.skipIf(lacks(commands))(`${path} does not pass ${what} to its next case`, async () => {
    const setups = INPUTS.map((input) => ({ input, own: ["words.txt"] }));
    const ran = await runScript(native(), { [path]: text, "words.txt": "mine" }, setups);
    expect(ran.map(({ output, fault }) => fault ?? output)).toEqual(INPUTS);
  });

const NAMESPACE = "/proc/self/ns/pid";

test.each(
  [
    [
      ["node"],
      "a.mjs",
      `import fs from "fs"; import { createInterface } from "readline"; Array.prototype.sum = () => 0;
    for await (const line of createInterface({ input: process.stdin })) await fs.promises.readFile("a");
    console.log(fs.readlinkSync("${NAMESPACE}"), fs.statSync("/tmp").birthtimeMs); process.exit();`,
    ],
    [["python3"], "a.py", `import os\nprint(os.readlink("${NAMESPACE}"), os.stat("/tmp").st_ctime_ns)`],
    [
      ["javac"],
      "Main.java",
      java(
        "",
        `new FileReader("a"); System.out.print(java.lang.management.ManagementFactory.getRuntimeMXBean().getStartTime()); System.exit(0);`,
      ),
    ],
  ].filter(([commands]) => !lacks(commands)),
)("one sandbox serves all the cases of an ordinary script (%s)", async (_, path, text) => {
  const ran = await runScript(native(), { [path]: text }, Array(300).fill({}));
  expect(ran.find(({ fault }) => fault)).toBeUndefined();
  expect(new Set(ran.map(({ output }) => output)).size).toBe(1);
});
