// Solutions in the styles that people publish. Each is a protocol, around one small solver for the cubes.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { makeSuite } from "@orecart/grading";
import { puzzleSuite } from "@orecart/judge";
import { expect, onTestFinished, test } from "vitest";
import { BARE, cart, cubes, grade, ON_EACH_ENGINE } from "./judging.ts";

const { suite: whole } = await puzzleSuite(cubes);
const suite = makeSuite(
  cubes,
  whole.cases.filter(({ id, sample }) => sample || id === "ids-2"),
);
const judge = (files, options) => grade(files, { puzzle: cubes, suite, work: 0.5, ...options });

const SOLVER = String.raw`
const most = (line, colour) => Math.max(0, ...[...line.matchAll(new RegExp("(\\d+) " + colour, "g"))].map((m) => +m[1]));
const fits = (line) => most(line, "red") <= 12 && most(line, "green") <= 13 && most(line, "blue") <= 14;
const ids = (lines) => lines.reduce((sum, line) => sum + +line.match(/\d+/)[0] * fits(line), 0);
const powers = (lines) => lines.reduce((sum, line) => sum + most(line, "red") * most(line, "green") * most(line, "blue"), 0);
const split = (text) => text.split("\n");
const both = (lines) => { console.log("Part 1:", ids(lines)); console.log("Part 2:", powers(lines)); };
`;
const READ = `${SOLVER}const lines = split(require("fs").readFileSync("day2.txt", "utf8"));\n`;
const WRONG = `${READ}const one = ids(lines) + 7, two = powers(lines) + 9;\n`;

test.each(
  Object.entries({
    "labels among banners, timings and debugging": `${READ}console.log("=== Day 2 ==="); console.time("all");
      lines.forEach((line) => console.log(ids([line]))); both(lines); console.log("took", performance.now(), "ms");`,
    "bare numbers after debugging": `${READ}lines.forEach((_, n) => console.log(n)); console.log(ids(lines)); console.log(powers(lines));`,
    "colour, placeholders and thousands": `${READ}console.log("\\x1b[32m%d\\x1b[0m", ids(lines));
      process.stdout.write(String(powers(lines)).replace(/\\B(?=(\\d{3})+$)/g, ","));`,
    "an answer after a megabyte": `${READ}for (let n = 0; n < 100; n++) console.log("x".repeat(1e4)); both(lines);`,
    "a final newline that it needs": `${SOLVER}both(split(require("fs").readFileSync(0).toString()).slice(0, -1));`,
    "CRLF that it needs": `${SOLVER}both(require("fs").readFileSync(__dirname + "/in", "utf8").split("\\r\\n"));`,
    "promises and import.meta": `import { readFile } from "node:fs/promises";
      ${SOLVER}both(split(await readFile(new URL("./input", import.meta.url), { encoding: "utf8" })));`,
    "path and url": `import fs from "fs"; import path from "path"; import { fileURLToPath } from "url";
      const __dirname = path.dirname(fileURLToPath(import.meta.url));
      ${SOLVER}fs.readFile(path.join(__dirname, "a"), "utf8", (_, text) => setTimeout(both, 1e6, split(text)));`,
    "readline's events": `${SOLVER}const all = [];
      require("readline").createInterface({ input: process.stdin }).on("line", (l) => all.push(l)).on("close", () => both(all));`,
    "readline's iterator": `import * as fs from "fs"; import * as readline from "readline"; ${SOLVER}const all = [];
      for await (const line of readline.createInterface({ input: fs.createReadStream("x") })) all.push(line); both(all);`,
    "standard input's events": `${SOLVER}let text = "";
      process.stdin.on("data", (chunk) => (text += chunk)).on("end", () => { both(split(text)); process.exit(); });`,
    Bun: `${SOLVER}if (import.meta.main) both(split(await Bun.file(import.meta.dir + "/input.txt").text()));`,
    Deno: `${SOLVER}both(split(Deno.readTextFileSync(Deno.args[0])));`,
    "a main guard and a part as an argument": `${READ}if (require.main === module) console.log((process.argv[2] === "2" ? powers : ids)(lines));`,
    "functions of the text": `${SOLVER}export const part1 = (t) => ids(split(t)), part2 = async (t) => String(powers(split(t)));`,
    "one function of { input }": `${SOLVER}export default ({ input }) => ({ a: ids(split(input)), b: powers(split(input)) });`,
    "a class": `${SOLVER}export class Day { constructor(private l) {} solve1() { return ids(this.l); } solve2() { return powers(this.l); } }`,
    "a flag for the part": `${SOLVER}exports.solve = (lines, isTwo) => (isTwo ? powers : ids)(lines);`,
    aocrunner: `import run from "aocrunner"; ${SOLVER}run({ part1: { solution: (t) => ids(split(t)) }, part2: { solution: (t) => powers(split(t)) } });`,
    "an input module that was kept back": `import { input } from "./input"; ${SOLVER}both(split(input));`,
    "a file for each part, among other days": {
      "day01/part1.js": "for (;;);",
      "day02/part1.js": `${READ}console.log(ids(lines));`,
      "day02/part2.js": `${READ}console.log(powers(lines));`,
      "day12/part2.js": "for (;;);",
    },
    "an alias, its own input and an example that it checks": {
      "src/main.ts": `import { read } from "~/files"; ${SOLVER}if (ids(read("example.txt")) !== 8) throw 1; both(read("input.txt"));`,
      "src/lib/files.ts":
        'export const read = (name) => require("fs").readFileSync(name, "utf8").split("\\n");',
      "src/example.txt": "Game 8: 1 red",
      "src/input.txt": "Game 9: 1 red",
    },
    "an input module of any export": `import { raw, load as get } from "../inputs/02"; ${SOLVER}get(); both(split(raw));`,
    "a question for each line": `${SOLVER}const keyboard = require("readline").createInterface({ input: process.stdin });
      const ask = () => new Promise((done) => keyboard.question("? ", done)), all = [];
      for (let line; (line = await ask()); ) all.push(line); both(all); export {};`,
    "a spinner": `import ora from "ora"; ${READ}const spinner = ora("Thinking").start(); spinner.text = "Still";
      spinner.succeed("Part 1: " + ids(lines)); process.stdout.clearLine(0); console.log("Part 2:", powers(lines));`,
    "a script with no ending": { answer: `${READ}both(lines);` },
  }),
)("it accepts %s", async (_, files) => {
  for (const engine of ON_EACH_ENGINE)
    expect(await judge(files, engine)).toMatchObject({
      verdict: "accepted",
      message: "",
      marks: ["11111", "11111"],
    });
});

test("what was learned is put in words", async () => {
  const { learned } = await judge(`${READ}both(lines);`);
  expect(learned[1].text).toBe(
    "is run as a script, on an input with no final newline. part2 is the first number printed after “Part 2:”.",
  );
});

test("a script for the cart may print its answer", async () => {
  const source = `${BARE.replace("oreRun", "solve")}const ore = solve(require("fs").readFileSync(0, "utf8").split("\\n"));
    console.log(ore < 0 ? "trapped:" : "ore:", ore);`;
  const cases = (await puzzleSuite(cart)).suite.cases.filter((_, index) => index < 20 || index % 40 === 0);
  expect((await grade({ "a.ts": source }, { suite: makeSuite(cart, cases) })).verdict).toBe("accepted");
});

test("a value in words that is right nowhere is still an answer", async () => {
  expect(await judge(`${READ}console.log("Sum", ids(lines) + 1000);`)).toMatchObject({
    verdict: "wrong-answer",
    passed: 0,
    message: expect.stringMatching(/part1: expected \d+ but got 10\d\d/),
  });
});

test.each([
  ["every number", `${READ}console.log([...Array(9000).keys()].join("\\n"));`, "no-answer", /8999/],
  ["its own input, pasted in", `${SOLVER}both(["Game 1: 1 red"]);`, "no-input", /never reads an input/],
  ["a crash", `${READ}\nlines[99].length;`, "fails-first", /TypeError/],
  ["a rejection", `${READ}Promise.reject(new RangeError("no"));`, "fails-first", /RangeError: no/],
  ["an exit code", `${READ}process.exit(3);`, "fails-first", /exit code 3/],
  ["a hang", `${READ}for (;;);`, "fails-first", /--max-work/],
  ["a timer without end", `${READ}setInterval(() => {}, 1);`, "fails-first", /--max-work/],
])("%s is no answer, and so no proof", async (_, source, cause, message) => {
  expect(await judge(source)).toMatchObject({
    verdict: "judge-error",
    cause,
    message: expect.stringMatching(message),
  });
});

test.each(
  Object.entries({
    "swapped labels": `${READ}console.log("Part 1:", powers(lines)); console.log("part two =", ids(lines));`,
    "swapped headings": `${READ}console.log(["--- Part 1 ---", powers(lines), "--- Part 2 ---", ids(lines)].join("\\n"));`,
    "right values in a debugging line": `${WRONG}console.log("debug", ids(lines), powers(lines)); console.log("Part 1:", one, "\\nPart 2:", two);`,
    "right values in brackets": `${WRONG}console.log("Part 1:", one, "(raw", ids(lines), ")\\nPart 2:", two, "(raw", powers(lines), ")");`,
    "two plain labels": `${WRONG}console.log(ids(lines), powers(lines), "\\nAnswer:", one, "\\nAnswer:", two);`,
    "a running total before the claim": `${WRONG}console.log("part 1 so far:", ids(lines), "\\nPart 1:", one, "\\npart 2 so far:", powers(lines), "\\nPart 2:", two);`,
    "a half too much": `${READ}console.log("Part 1:", ids(lines) + 0.5, "Part 2:", powers(lines) + 0.5);`,
    "one label with both values": `${WRONG}console.log("debug", ids(lines), powers(lines), "\\nAnswer:", one, two);`,
    "headings in words": `${WRONG}console.log(ids(lines), powers(lines), "\\nResult of part 1\\n", one, "\\nResult of part 2\\n", two);`,
    "swapped labels after the values": `${READ}console.log(powers(lines), "(part 1)\\n" + ids(lines), "(part 2)");`,
    "standard error": `${WRONG}console.error(ids(lines)); process.stderr.write(powers(lines) + "\\n"); console.log(one + "\\n" + two);`,
    "functions that print them and return 0": `${SOLVER}export function run(t) { return [ids(split(t)), powers(split(t))]; }
export function part1(t) { console.log(run(t)[0]); return 0; }\nexport function part2(t) { console.log(run(t)[1]); return 0; }`,
    "functions with each other's names": `${SOLVER}export const part2 = (t) => ids(split(t)), part1 = (t) => powers(split(t));`,
    "a right helper behind a wrong label": `${READ}export const a = ids, b = powers; console.log("Part 1:", ids(lines) + 7, "Part 2:", powers(lines) + 9);`,
  }),
)("the right values are no answer with %s", async (_, source) => {
  expect(await judge(source)).toMatchObject({ verdict: "wrong-answer", marks: ["00000", "00000"] });
});

test.each(
  Object.entries({
    "a failed calculation": `${READ}console.log("Part 1: NaN\\ncheck", ids(lines), "\\nPart 2: undefined\\ncheck", powers(lines));`,
    "a returned object of nulls": `${SOLVER}export const solve = (l) => ({ part1: null, part2: null, debug: [ids(l), powers(l)] });`,
    "a wrong value in words below each": `${WRONG}console.log("DEBUG", ids(lines), "\\nThe sum is", one, "\\nDEBUG", powers(lines), "\\nThe power is", two);`,
    "a second label that disagrees": `${WRONG}both(lines); console.log("Part 1:", one, "\\nPart 2:", two);`,
    "a first label that disagrees": `${WRONG}console.log("Part 1:", one, "\\nPart 2:", two); both(lines);`,
  }),
)("the right values are no answer, and nothing else is, with %s", async (_, source) => {
  expect(await judge(source)).toMatchObject({ verdict: "judge-error", passed: 0 });
});

test.each(
  Object.entries({
    "timings that name a part": `${READ}console.log(ids(lines), "\\nPart 1 took 3ms\\n", powers(lines), "\\npart2: 0.5 ms");`,
    "an example's answers first": `${READ}both(["Game 8: 1 red"]); both(lines);`,
    "headings over debugging": `${READ}console.log("Part 1\\ngames", lines.length, "\\nAnswer:", ids(lines), "\\nPart 2:\\nsum", powers(lines));`,
    ...Object.fromEntries(
      [
        "=== Part 1 - Day 2 ===|A|=== Part 2 - Day 2 ===|B",
        "Cubes (Part 1 & 2)|A|B",
        "Part 1: checking 6 games|Sum: A|Part 2: checking 6 games|Sum: B",
        "Part 1: 6 games|Sum: A|Part 2: 6 games|Sum: B",
        "A|Part 1 finished in 0.002|B|Part 2 finished in 0.003",
        "Part 1 (12 red, 13 green, 14 blue)|A|Part 2|B",
        "Running part1.js on input2.txt|A|B",
        "Running part 1...|Running part 2...|A|B",
        "Part 1: done|Part 2: done|A B",
        "part1/part2: A/B",
        "Part 1: APart 2: B",
      ].map((form) => [
        form,
        `${READ}console.log(${JSON.stringify(form)}.replaceAll("|", "\\n").replace("A", ids(lines)).replace("B", powers(lines)));`,
      ]),
    ),
    "an object for each part": `${SOLVER}export const solve = (l) => ({ part1: { games: l.length, sum: ids(l) }, part2: { games: l.length, sum: powers(l) } });`,
    "one label for both": `${READ}console.log("Part 1 and Part 2:", ids(lines), powers(lines));`,
    "labels after the values": `${READ}console.log(ids(lines), "is part 1\\n" + powers(lines), "is part 2");`,
    "a label for only one": `${READ}console.log("Answer:", ids(lines), "\\nPower:", powers(lines));`,
    "a wrong script before the right one": {
      "main.js": `${READ}both(lines.slice(0, 9).map((l, at) => l.replace(/\\d+/, at + 1)));`,
      "old.js": `${READ}both(lines);`,
    },
  }),
)("labels do not get in the way of %s", async (_, files) => {
  expect((await judge(files)).verdict).toBe("accepted");
});

test.each([
  "hw4/day2.js",
  "solution (1).js",
  "solution3.js",
  "fixed_oct14.js",
  "final_2024-10-14.js",
  "6.js",
])("%s is tried, since its number names no day", async (name) => {
  const drafts = Object.fromEntries(
    ["day2", 1, 2, 3, 4, 5].map((stem) => [`${stem}.js`, "// Not begun.\n0;"]),
  );
  expect((await judge({ ...drafts, [name]: `${READ}both(lines);` })).verdict).toBe("accepted");
});

test.each([
  [{ "day2.js": `${READ}both([]);`, "Lab3.java": "class Lab3 {}" }, /Lab3.java is in Java/],
  [{ "sol.purs": "main = log answer" }, /sol.purs may be in a language/],
])("code that cannot be run earns no zero: %j", async (files, message) => {
  expect(await judge(files)).toMatchObject({
    verdict: "judge-error",
    message: expect.stringMatching(message),
  });
});

const words = {
  name: "words",
  answers: ["word"],
  solve: ([line]) => ({ word: line.split(" ").sort()[0] }),
};
const sorting = { ...words, solve: ([line]) => ({ word: line.split(" ").sort().join("\n") }) };
const WORD_CASES = ["pear fig", "lime kiwi plum", "date plum", "pear apple", "yam lime"].map((line) => ({
  id: line,
  rows: [line],
}));

test.each([
  [words, "{ word: first }", "accepted"],
  [words, "JSON.stringify({ word: first })", "accepted"],
  [words, '"Answer:", first, "(3 ms)"', "accepted"],
  [words, '"Part 1", first', "accepted"],
  [words, '"=> " + first', "accepted"],
  [words, 'first, "x"', "judge-error"],
  [words, '(first === "lime" ? "not " : "") + first', "wrong-answer"],
  [words, '"Answer:", all[1], "\\nsorted first:", first', "wrong-answer"],
  [sorting, '["Sorted:", ...all, "took 3 ms"].join("\\n")', "accepted"],
  [sorting, '[...all, 0].join("\\n")', "judge-error"],
])("a text answer is read from what stands around it (%#)", async (puzzle, printed, verdict) => {
  const source = `const all = require("fs").readFileSync(0, "utf8").trim().split(" ").sort(), [first] = all;
    console.log(${printed});`;
  expect((await judge(source, { puzzle, suite: makeSuite(puzzle, WORD_CASES) })).verdict).toBe(verdict);
});

test("a message describes the script, and not a call that the judge made up", async () => {
  const silent = await judge(`${READ}export function solve(grid, seen) { seen.add(grid); }`);
  expect([silent.verdict, silent.message]).toEqual([
    "judge-error",
    expect.stringContaining("it printed nothing"),
  ]);
  const parsed = await judge(
    "export const part1 = (games) => games.total(), part2 = (games) => games.power();",
  );
  expect([parsed.verdict, parsed.message]).toEqual([
    "judge-error",
    expect.stringContaining("cannot tell what input part1 takes"),
  ]);
  const thrown = await judge(
    'export const part1 = (lines) => lines.map(() => { throw new RangeError("todo"); });',
  );
  expect([thrown.verdict, thrown.message]).toEqual([
    "judge-error",
    expect.stringContaining("RangeError: todo"),
  ]);
});

test("one part alone is a wrong answer that names the other, and keeps its own marks", async () => {
  expect(await judge(`${READ}console.log(ids(lines));`)).toMatchObject({
    verdict: "wrong-answer",
    message: expect.stringMatching(/^part2 is missing/),
    marks: ["11111", "-----"],
  });
});

test("a part that never ends keeps its verdict, and does not cost the part before it", async () => {
  const result = await judge(`${READ}console.log(ids(lines)); for (;;);`, { work: 2, limitEndsGroup: true });
  expect([result.verdict, result.marks[0]]).toEqual(["time-limit", "11111"]);
});

test.each([
  [
    "line-for-id",
    String.raw`(sum, line) => sum + +line.match(/\d+/)[0]`,
    "(sum, line, at) => sum + (at + 1)",
  ],
  ["counts-as-text", /Math.max\(0, \.\.\.(.*)\);/, "$1.sort().at(-1) ?? 0;"],
])("the mistake %s is named on a game or two, whether or not the samples show it", async (id, from, to) => {
  const { verdict, mistake, failure } = await judge(`${READ.replace(from, to)}both(lines);`, { work: 5 });
  expect([verdict, mistake?.id, failure.rows.length <= 2]).toEqual(["wrong-answer", id, true]);
});

test("packages come from the teacher's folder, and nothing beside it does", async () => {
  const folder = mkdtempSync(join(tmpdir(), "orecart-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const packages = join(folder, "node_modules");
  mkdirSync(join(packages, "lines"), { recursive: true });
  writeFileSync(
    join(packages, "lines/index.js"),
    'module.exports = (text) => text.split(require("os").EOL);',
  );
  writeFileSync(join(folder, "answers.json"), "[1]");
  const using = (name) =>
    judge(`import * as cut from "${name}"; ${SOLVER}both(cut(Deno.readTextFileSync("a")));`, { packages });
  expect((await using("lines")).verdict).toBe("accepted");
  for (const name of [
    "lines/../../answers.json",
    join(folder, "answers.json"),
    "../answers.json",
    "lodash",
  ]) {
    expect(await using(name)).toMatchObject({
      verdict: "compile-error",
      message: expect.stringContaining("cannot import"),
    });
  }
});
