import { findProgram } from "@orecart/judge/program";
import { expect, test } from "vitest";
import { BARE, grade, PLAIN } from "./judging.ts";

const SOLVE = BARE.replace("oreRun", "solve");

test.each(
  Object.entries({
    "a bare function": BARE,
    "a named export": PLAIN,
    "a const arrow": `${SOLVE}const oreRun = (rows: string[]) => solve(rows);`,
    "a renamed export": `${SOLVE}export { solve as oreRun };`,
    "a default export": PLAIN.replace("export", "export default"),
    "an anonymous default export": `${SOLVE}export default (rows) => solve(rows);`,
    "module.exports as a function": `${SOLVE}module.exports = solve;`,
    "module.exports as an object": `${SOLVE}module.exports = { oreRun: solve };`,
    "export =": `${SOLVE}export = solve;`,
    "an empty export": `${BARE}export {};`,
    "enums and parameter properties": `const enum A { B } class C { constructor(private d = A.B) {} } new C();\n${BARE}`,
    "wrong types": `const n: string = 5;\n${BARE}`,
    "undeclared variables": `// no import or export\n${SOLVE}oreRun = (rows) => { score = solve(rows); return score; };`,
    "a variable named module": `const module = 1, exports = 2;\n${BARE}`,
    "trial calls": `${BARE}console.log(oreRun(["S*"])); console.assert(false); console.table([{ a: 1 }]);`,
    "a guarded main": `${BARE}if (require.main === module) require("fs");`,
    "a shebang, CR line ends and a last comment": `#!/usr/bin/env node\n${BARE}// end`.replaceAll("\n", "\r"),
    "await at the top level": `await 0;\n${PLAIN}`,
    "unused and type-only imports": `import fs from "fs"; import type { A } from "./gone";\n${PLAIN}`,
    "a namespace of types": `namespace T { export type Rows = string[] }\nlet r: T.Rows;\n${BARE}`,
    "structuredClone and changing the rows": `${SOLVE}const oreRun = (rows) => solve(structuredClone(rows.splice(0)));`,
  }),
)("it accepts %s", async (_, source) => {
  expect(await grade(source)).toMatchObject({ verdict: "accepted", passed: 3, total: 3 });
});

test("it follows relative imports of every kind, cycles included", async () => {
  const result = await grade({
    "src/main.ts": 'import { run } from "./lib/index.js"; export const oreRun = (rows) => run(rows);',
    "src/lib/index.ts":
      'import "../main"; import one from "../../one.json"; import solve from "./Solve"; export const run = (rows) => one.n * solve(rows);',
    "src/lib/solve.js": `${SOLVE}module.exports = solve;`,
    "one.json": '{"n": 1}',
  });
  expect(result.verdict).toBe("accepted");
});

test.each([
  ["a syntax error", "\n\nfunction oreRun( {\n  return 1 +;\n}", "compile-error", 4, /SyntaxError/],
  ["a name declared twice", "let a;\nlet a;\nfunction oreRun() {}", "compile-error", 2, /SyntaxError/],
  [
    "a lone backslash",
    'function oreRun(s) {\n  if (s === "\\") return 1;\n  return s === "*";\n}',
    "compile-error",
    2,
    /not closed/,
  ],
  ["no oreRun", "function orerun() {}", "compile-error", undefined, /no function named oreRun/],
  [
    "an import of Node's",
    `\nimport fs from "node:fs";\nfs.x;${PLAIN}`,
    "compile-error",
    2,
    /only its own files/,
  ],
  ["a missing file", `import { a } from "./a";\na();${PLAIN}`, "compile-error", 1, /no such file/],
  [
    "a namespace of values",
    `\nnamespace N { export const a = 1 }\nN.a;${BARE}`,
    "compile-error",
    2,
    /namespace N/,
  ],
  ["deep nesting", `const oreRun = ${"(".repeat(100_000)}`, "compile-error", 1, /nested too deeply/],
  ["a throw while loading", `type A = 1;\nnull.a;\n${BARE}`, "runtime-error", 2, /TypeError.*before oreRun/],
  ["a throw after an await", `await 0;\nnull.a;\n${PLAIN}`, "runtime-error", 2, /TypeError/],
  [
    "an undeclared variable in a module",
    "export function oreRun() {\n  x = 1;\n}",
    "runtime-error",
    2,
    /x is not defined/,
  ],
])("%s is reported with its line", async (_, source, verdict, line, message) => {
  const result = await grade(source);
  expect([result.verdict, result.at?.line, result.passed]).toEqual([verdict, line, 0]);
  expect(result.message).toMatch(message);
});

test("an error in an imported file is placed in that file", async () => {
  const result = await grade({
    "oreRun.ts": 'import { f } from "./f";\nexport const oreRun = () => f();',
    "f.ts": "interface A {\n  a: 1;\n}\nexport const f = () => [].a.b;",
  });
  expect(result.at).toEqual({ file: 1, line: 4 });
});

test("the solution is found among tests, compiled copies and mentions", () => {
  const files = Object.entries({
    "dist/oreRun.js": PLAIN,
    "oreRun.test.ts": PLAIN,
    "index.js": 'const oreRun = require("./src/cart"); // function oreRun',
    "src/cart.ts": PLAIN,
    "src/old/first-try.ts": PLAIN,
  }).map(([path, text]) => ({ path, text }));
  expect(findProgram(files)).toMatchObject({ paths: ["src/cart.ts"], rivals: ["src/old/first-try.ts"] });
  expect(findProgram([{ path: "a.ts", text: " \n" }])).toBeUndefined();
});

test.each([
  [["starter/oreRun.ts", "oreRun.js"]],
  [["attempt1.ts", "solution.ts"]],
  [["template.ts", "z.ts"]],
])("of %j the second is the solution", (paths) => {
  expect(findProgram(paths.map((path) => ({ path, text: PLAIN })))).toMatchObject({
    paths: [paths[1]],
    rivals: [paths[0]],
  });
});

test("of files sent again, the latest are judged", () => {
  const files = [
    { path: "util-2.ts", text: "", upload: 4 },
    { path: "final.js", text: `import "./util"; ${PLAIN}`, upload: 3 },
    { path: "util.ts", text: "", upload: 2 },
    { path: "oreRun.ts", text: PLAIN, upload: 1 },
  ];
  expect(findProgram(files).paths).toEqual(["final.js", "util-2.ts"]);
});

test("an import that is commented out is not followed", async () => {
  const result = await grade({ "oreRun.ts": `// import x from "./old";\n${PLAIN}`, "old.ts": "(" });
  expect(result.verdict).toBe("accepted");
});
