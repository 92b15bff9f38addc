import { findCandidates } from "@orecart/judge";
import { gradeSubmission } from "@orecart/judge/results";
import { DEFAULT_LIMITS } from "@orecart/sandbox";
import { quickJsRuntime } from "@orecart/sandbox/quickjs";
import { expect, test } from "vitest";
import { BARE, cart, filesOf, grade, ON_EACH_ENGINE, PLAIN, SMALL } from "./judging.ts";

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
    "an export before its function": `export { oreRun };\n${BARE}`,
    "two exports in one": `export const a = 1, b = 2;\n${PLAIN}`,
    "a namespace of values": `namespace N { export const a = 1 }\nif (N.a !== 1) throw 1;\n${PLAIN}`,
    "import.meta and the environment": `if (import.meta.main || process.env.DEBUG) throw 1;\n${PLAIN}`,
    "Node's modules, used or not": `const { log } = require("console"), { get } = require("https");\n${BARE}`,
    "a self-test": `import assert from "node:assert";\n${PLAIN}assert.strictEqual(oreRun(["S*"]), 1);`,
    "tests, which are skipped": `import { test } from "node:test"; import { it, expect } from "vitest";
      ${PLAIN}test("a", () => { throw 1; }); it.each([1])("b", () => expect(1).toBe(2));`,
    "a main that reads, prints and exits": `${BARE}console.log(oreRun(require("fs").readFileSync(0, "utf8").split("\\n"))); process.exit(0);`,
    "a question that is never answered": `${PLAIN}import { createInterface } from "readline/promises";
      const keyboard = createInterface({ input: process.stdin }); for (;;) await keyboard.question("Row? ");`,
    "a prompt that our input breaks": `${BARE}JSON.parse(prompt("A floor, as JSON"));`,
    "newer built-ins": `new Set([1]).union(new Set()).values().map((n) => Object.groupBy([n], String)).toArray();${BARE}`,
    "a usage message": `${BARE}console.error("usage: cart FILE"); process.exit(1);`,
    "a timer that renews itself": `${BARE}(function tick() { setTimeout(tick, 100); })();`,
    "an async function that waits": `${SOLVE}const oreRun = (rows) => new Promise((done) => setTimeout(done, 9e5, solve(rows)));`,
    "an assignment to a constant that is never run": `const é = 1; if (é > 1) é = 2;\n${BARE}`,
    "a namespace of types": `namespace T { export type Rows = string[] }\nlet r: T.Rows;\n${BARE}`,
    "structuredClone and changing the rows": `${SOLVE}const oreRun = (rows) => solve(structuredClone(rows.splice(0)));`,
  }),
)("it accepts %s", async (_, source) => {
  for (const engine of ON_EACH_ENGINE)
    expect(await grade(source, engine)).toMatchObject({ verdict: "accepted", passed: 3, total: 3 });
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
  ["no oreRun", "function orerun() {}", "judge-error", undefined, /no function named oreRun/],
  [
    "a missing package",
    `\nimport _ from "lodash/fp";\n_.x;${PLAIN}`,
    "compile-error",
    2,
    /lodash .*--packages/,
  ],
  ["a curly quote", `\nconst a = “S”;${PLAIN}`, "compile-error", 2, /curly quote “/],
  ["rich text", "{\\rtf1\\ansi function oreRun(rows) \\{\\}}", "compile-error", 1, /rich text/],
  [
    "an assignment to a constant",
    "function oreRun() {\n  const a = 1;\n  a++;\n}",
    "runtime-error",
    3,
    /constant/,
  ],
  ["a missing file", `import { a } from "./a";\na();${PLAIN}`, "compile-error", 1, /no such file/],
  ["deep nesting", `const oreRun = ${"(".repeat(100_000)}`, "compile-error", 1, /nested too deeply/],
  [
    "an undeclared variable in a module",
    "export function oreRun() {\n  x = 1;\n}",
    "runtime-error",
    2,
    /x is not defined/,
  ],
])("%s is reported with its line", async (_, source, verdict, line, message) => {
  for (const engine of ON_EACH_ENGINE) {
    const result = await grade(source, engine);
    expect([result.verdict, result.at?.line, result.passed]).toEqual([verdict, line, 0]);
    expect(result.message).toMatch(message);
  }
});

test("an error in an imported file is placed in that file", async () => {
  const result = await grade({
    "oreRun.ts": 'import { f } from "./f";\nexport const oreRun = () => f();',
    "f.ts": "interface A {\n  a: 1;\n}\nexport const f = () => [].a.b;",
  });
  expect(result.at).toEqual({ file: 1, line: 4 });
});

test("JavaScript is not read as TypeScript, unless it is", async () => {
  const compares = "const both = (a, b) => a || b; let r = 1; both(r < 0, r > (r - 1));";
  const plain = "function oreRun(rows) { return { 5: 2, 4: rows.length > 1 ? 1 : -1 }[rows[0].length]; }";
  for (const text of [compares + plain, PLAIN])
    expect((await grade({ "a.js": text })).verdict).toBe("accepted");
});

test.each([
  ["answer.txt", PLAIN],
  ["answer", PLAIN],
  [
    "onlinetext.html",
    `<p>${PLAIN.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("\n", "<br>")}</p>`,
  ],
])("a solution saved as %s is judged", async (path, text) => {
  expect((await grade({ "notes.txt": "I wrote oreRun last night.", [path]: text })).verdict).toBe("accepted");
});

test.each([`null.a;\n${BARE}`, `await 0;\nnull.a;\n${PLAIN}`])(
  "the function is judged though the code around it throws (%#)",
  async (source) => {
    for (const engine of ON_EACH_ENGINE) expect((await grade(source, engine)).verdict).toBe("accepted");
  },
);

test("a helper's default export is not taken for the solution", async () => {
  const helper = "export default (heading) => 3;";
  const main = 'import turn from "./turn"; function oreRunn(rows) { return turn(0); }';
  const { verdict, message } = await grade({ "turn.ts": helper, "z.ts": main });
  expect([verdict, message]).toEqual(["judge-error", expect.stringContaining("no function named oreRun")]);
});

test("a default export that is wrong from the start still gets its cases", async () => {
  expect(await grade("export default (rows) => -1;")).toMatchObject({ verdict: "wrong-answer", passed: 1 });
});

const entriesOf = (files, sought = cart) =>
  findCandidates(files, sought).candidates.flatMap(({ names, entries }) =>
    entries.map((entry) => names[entry]),
  );

test("every file that could be the solution is a candidate, the finished ones first, and no test is", () => {
  const files = filesOf({
    "dist/oreRun.js": PLAIN,
    "oreRun.test.ts": PLAIN,
    "index.js": 'const oreRun = require("./src/cart"); // function oreRun',
    "src/cart.ts": PLAIN,
    "src/old/first-try.ts": PLAIN,
  });
  expect(entriesOf(files)).toEqual(["src/cart.ts", "dist/oreRun.js", "src/old/first-try.ts", "index.js"]);
  expect(findCandidates([{ path: "a.ts", text: " \n" }], cart)).toEqual({ candidates: [], obstacles: [] });
});

test("in a repository of many days, other days and years are no candidates", () => {
  const paths = [
    "2022/day02.js",
    "2023/day02/part1.js",
    "2023/day02/part2.js",
    "2023/day12.js",
    "2023/day20.hs",
    "run.js",
  ];
  const files = paths.map((path) => ({ path, text: "readFileSync()" }));
  files.push({ path: "helpers/sum.js", text: "export const sum = (a, b) => a + b;" });
  const sought = { clues: ["2023", "2"] };
  expect(entriesOf(files, sought)).toEqual([...paths.slice(1, 3), "run.js"]);
  expect(findCandidates(files, sought).obstacles).toEqual([]);
  expect(entriesOf(filesOf({ "try1.js": "a", "2.js": "b", "3.js": "c" }), sought)).toHaveLength(3);
});

test("the best of several drafts counts, whatever they are called", async () => {
  const half = BARE.replace("return -1;", "return 0;");
  expect(await grade({ "oreRun.js": "const oreRun = () => 0;", "old/backup.ts": BARE })).toMatchObject({
    verdict: "accepted",
  });
  expect(await grade({ "oreRun.js": "const oreRun = () => 9;", "z.ts": half })).toMatchObject({
    verdict: "wrong-answer",
    passed: 2,
  });
});

test.each([
  [{ "Cart.java": "class Cart {}" }, "judge-error", /Cart.java is in Java/],
  [
    { "oreRun.js": "const oreRun = () => 0;", "cart.ipynb": "{}" },
    "judge-error",
    /cart.ipynb is in a notebook that is damaged/,
  ],
  [
    { "answer.txt": "public static void main(String[] args) {}" },
    "judge-error",
    /answer.txt is in a language/,
  ],
  [{ "solve.sh": "echo 2" }, "judge-error", /solve.sh is code/],
  [{ "oreRun.js": "const oreRun = () => 0;", "run.sh": "node oreRun.js" }, "wrong-answer", /got 0/],
  [{ "oreRun.ts": BARE, "Cart.java": "class Cart {}" }, "accepted", /^$/],
  [{ "notes.txt": "I ran out of time." }, "no-submission", /no code/],
])("%j is a %s", async (files, verdict, message) => {
  expect(await grade(files)).toMatchObject({ verdict, message: expect.stringMatching(message) });
});

test("a file that Canvas renamed is imported by its own name, and each claimant to a name gets a turn", async () => {
  const files = [
    { path: "main.ts", text: 'import { solve } from "./cart.steps"; export const oreRun = solve;' },
    { path: "cart.steps.ts", text: "export const solve = () => 0;" },
    {
      path: "cart-1.steps.ts",
      originalPath: "cart.steps.ts",
      text: `export ${SOLVE}`.replace(/\/\/.*\n/, ""),
    },
  ];
  const options = { puzzle: cart, suite: SMALL, runtime: quickJsRuntime(DEFAULT_LIMITS), output: 0 };
  expect((await gradeSubmission(findCandidates(files, cart), options)).verdict).toBe("accepted");
});

test("an import that is commented out is not followed", async () => {
  const result = await grade({ "oreRun.ts": `// import x from "./old";\n${PLAIN}`, "old.ts": "(" });
  expect(result.verdict).toBe("accepted");
});
