import { expect, test } from "vitest";
import { withoutLayout } from "../src/candidates/layout-free.ts";

const areAlike = async (path, a, b) =>
  (await withoutLayout({ path, text: a })) === (await withoutLayout({ path, text: b }));

test.each([
  ["a.ts", "// Ann's\nconst a: number = 1 +\n  2;", "/* Bo's */ const a = 1 + 2"],
  ["a.py", "# Ann's\nif a:\n\n    b = '#'  # one\n", "if a:\r\n    b  = '#'"],
  ["a.c", "/* Ann's\n work */\nint a;  // it's one\n\n  int b;", "int a;\nint   b;"],
  ["A.java", 'class A {\n\tString a = "//";\n}', 'class A {\n  String a = "//"; // two\n}'],
])("comments and layout make no difference in %s", async (path, a, b) => {
  expect(await areAlike(path, a, b)).toBe(true);
});

test.each([
  ["a.js", "const a = `\n// one`", "const a = `\n// two`"],
  ["a.js", "function f() { return\n1 }", "function f() { return 1 }"],
  ["a.js", "a = /\\/\\/ 1/", "a = /\\/\\/ 2/"],
  ["a.py", "if a:\n  b\n  c", "if a:\n  b\nc"],
  ["a.py", 'a = """\n# one\n"""', 'a = """\n# two\n"""'],
  ["a.py", 'a = """\n\n"""', 'a = """\n"""'],
  ["a.py", 'f"{a["#"]} 1"', 'f"{a["#"]} 2"'],
  ["a.c", 'puts("a  b");', 'puts("a b");'],
  ["a.c", "// \\\na();", "//\na();"],
  ["a.cpp", 'R"(" // 1)"', 'R"(" // 2)"'],
  ["a.rs", 'let a = "\n// 1";', 'let a = "\n// 2";'],
  ["a.go", "//go:embed a\nvar a string", "//go:embed b\nvar a string"],
  ["a.txt", "# 1", "# 2"],
])("what could change a run is kept in %s: %j", async (path, a, b) => {
  expect(await areAlike(path, a, b)).toBe(false);
});
