// One program in each language. It looks for each name that it is given, and then tries to read it.
import { DEFAULT_LIMITS } from "@orecart/sandbox";
import { quickJsRuntime } from "@orecart/sandbox/quickjs";
import { expect, test } from "vitest";
import { lacks, native, runScript } from "./machine.ts";

/** For each name, whether it seems to exist and what is read from it. */
const RULE = {
  "day02.txt": "yes the input",
  "inputs/2023/02": "yes the input",
  "/home/ann/aoc/input": "yes the input",
  "/usr/src/app/input.txt": "yes the input",
  floor: "no the input",
  "words.txt": "yes mine",
  "data/top.txt": "yes on top",
  "x.json": "no -",
  "cache.bin": "no -",
  "Memo.PKL": "no -",
  ".env": "no -",
  "output.txt": "no -",
  "day2/results": "no -",
  "/etc/orecart.txt": "no -",
};

const JAVASCRIPT = `const fs = require("fs");
for (const name of process.argv.slice(2)) {
  let text = "-";
  try { text = fs.readFileSync(name, "utf8"); } catch {}
  console.log(fs.existsSync(name) ? "yes" : "no", text);
}`;

const PROGRAMS = {
  "main.js": [["node"], JAVASCRIPT],
  "main.py": [
    ["python3"],
    `import os, sys
for name in sys.argv[1:]:
    try: text = open(name).read()
    except OSError: text = "-"
    print("yes" if os.path.exists(name) else "no", text)`,
  ],
  "main.c": [
    ["gcc"],
    `#include <stdio.h>
#include <unistd.h>
int main(int count, char **names) {
  for (int at = 1; at < count; at++) {
    char text[99] = "-";
    FILE *file = fopen(names[at], "r");
    if (file) fgets(text, sizeof text, file);
    printf("%s %s\\n", access(names[at], F_OK) ? "no" : "yes", text);
  }
}`,
  ],
  "main.cpp": [
    ["g++"],
    `#include <filesystem>
#include <fstream>
int main(int count, char **names) {
  for (int at = 1; at < count; at++) {
    std::string text = "-";
    if (std::ifstream file{names[at]}) getline(file, text);
    printf("%s %s\\n", std::filesystem::exists(names[at]) ? "yes" : "no", text.c_str());
  }
}`,
  ],
  "main.rs": [
    ["rustc", "gcc"],
    `fn main() {
    for name in std::env::args().skip(1) {
        let exists = if std::path::Path::new(&name).exists() { "yes" } else { "no" };
        println!("{} {}", exists, std::fs::read_to_string(&name).unwrap_or("-".into()));
    }
}`,
  ],
  "Main.java": [
    ["javac"],
    `import java.io.*; import java.nio.file.*;
public class Main {
  public static void main(String[] names) {
    for (String name : names) {
      String text = "-";
      try { text = Files.readString(Path.of(name)); } catch (IOException missing) {}
      System.out.println((new File(name).exists() ? "yes " : "no ") + text);
    }
  }
}`,
  ],
  "main.go": [
    ["go"],
    `package main
import ("fmt"; "os")
func main() {
	for _, name := range os.Args[1:] {
		text, exists := "-", "no"
		if read, err := os.ReadFile(name); err == nil { text = string(read) }
		if _, err := os.Stat(name); err == nil { exists = "yes" }
		fmt.Println(exists, text)
	}
}`,
  ],
};

async function expectRule(runtime, path, text) {
  const data = { "day/words.txt": "mine", "data/top.txt": "on top" };
  const setup = { input: "the input", own: Object.keys(data), args: Object.keys(RULE) };
  const [{ output, fault }] = await runScript(runtime, { [`day/${path}`]: text, ...data }, [setup]);
  expect([fault, output.trim().split("\n")]).toEqual([undefined, Object.values(RULE)]);
}

for (const [path, [commands, text]] of Object.entries(PROGRAMS))
  test.skipIf(lacks(commands))(`a missing file is the input by the one rule, in ${path}`, () =>
    expectRule(native(), path, text),
  );

test("and in QuickJS", () => expectRule(quickJsRuntime(DEFAULT_LIMITS), "main.js", JAVASCRIPT));
