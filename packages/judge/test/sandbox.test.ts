import { makeSuite } from "@orecart/grading";
import { feedbackPage } from "@orecart/grading/feedback";
import { findCandidates } from "@orecart/judge";
import { gradeSubmission } from "@orecart/judge/results";
import { DEFAULT_LIMITS } from "@orecart/sandbox";
import { expect, test } from "vitest";
import { BARE, cart, grade, SMALL, suiteOf } from "./judging.ts";

const solution = (body) => `function oreRun(rows) {\n${body}\n}`;
const TWO = suiteOf(["S**"]);

test.each([
  ['"2"', '"2"'],
  ["2n", "2n"],
  ["new Number(2)", "a Number object"],
  ["undefined", "undefined"],
  ["NaN", "NaN"],
  ["(globalThis.String = () => '2', null)", "2"],
])("%s is not the number 2", async (value, got) => {
  const result = await grade(solution(`return ${value};`), { suite: TWO });
  expect([result.verdict, result.failure.got]).toEqual(["wrong-answer", got]);
});

test.each([
  ["({ valueOf: () => 2 })", "{valueOf: a function}"],
  ["[Promise.resolve(2)]", "[a Promise]"],
])("%s is no answer at all", async (value, shown) => {
  const { verdict, message } = await grade(solution(`return ${value};`), { suite: TWO });
  expect([verdict, message]).toEqual(["judge-error", expect.stringContaining(`returned ${shown}`)]);
});

test("no real file, variable or network is in reach, and the only argument is the floor", async () => {
  const body = `const fs = require("fs");
    const tried = (task) => { try { return task(); } catch (error) { return error.message; } };
    console.log(arguments.length, typeof WebAssembly, typeof std, typeof bridge, typeof guest, process.env);
    console.log(fs.readFileSync(${JSON.stringify(import.meta.filename)}, "utf8"));
    console.log(tried(() => fetch("")), "/", tried(() => require("child_process").execSync("")));`;
  expect((await grade(solution(body), { suite: TWO })).output.split("\n")).toEqual([
    "1 undefined undefined undefined undefined {}",
    "S**",
    "the network is not available in the sandbox / child_process.execSync is not available in the sandbox",
    "",
  ]);
});

test("the clock and randomness start alike, and nothing carries over between solutions", async () => {
  const source = solution(
    "console.log(new Date().toISOString(), Math.random(), performance.now(), [].mark); Array.prototype.mark = 1;",
  );
  const [first, second] = [await grade(source), await grade(source)];
  expect(first.output).toMatch(/^2024-01-01T00:00:00.000Z 0\.\d+ 0 undefined\n$/);
  expect(second).toEqual(first);
});

test.each([
  ["an endless loop", "for (;;) {}", "time-limit"],
  [
    "a loop that catches everything",
    "for (;;) try { for (;;) {} } catch {} finally { continue; }",
    "time-limit",
  ],
  ["a loop inside an async function", "(async () => { for (;;) {} })(); return 2;", "time-limit"],
  ["endless printing", "for (;;) console.log(rows);", "time-limit"],
  ["a runaway pattern", "/(a+)+$/.test('a'.repeat(60) + 'b');", "time-limit"],
  [
    "an error that never finishes describing itself",
    "throw { get message() { for (;;) {} } };",
    "time-limit",
  ],
  [
    "a growing list",
    "const all = []; for (;;) try { all.push({ rows: [...rows] }); } catch {}",
    "memory-limit",
  ],
  ["a growing Set", "const all = new Set(); for (let n = 0; ; n++) all.add('n' + n);", "memory-limit"],
  ["one huge array", "new Uint8Array(2 ** 30);", "memory-limit"],
  ["a doubling string", "for (let text = 'x'; ; ) text += text;", "memory-limit"],
  ["endless recursion", "return oreRun(rows) + 1;", "runtime-error"],
  ["recursion inside a built-in", "JSON.parse('['.repeat(1e6));", "runtime-error"],
  ["a thrown symbol", "throw Symbol();", "runtime-error"],
  ["a thrown null", "throw null;", "runtime-error"],
  ["a thrown object without a prototype", "throw Object.create(null);", "runtime-error"],
])("%s costs only its own verdict", async (_, body, verdict) => {
  const result = await grade(solution(body), { work: 0.3, memory: 2 * 2 ** 20 });
  expect(result).toMatchObject({ verdict, passed: 0, total: 3 });
  expect(result.failure.expected).toBeTypeOf("number");
  expect(result.output.length).toBeLessThan(DEFAULT_LIMITS.output + 50);
});

test("endless work while loading is stopped too", async () => {
  const source = `${BARE}(function again() { Promise.resolve().then(again); })();`;
  expect((await grade(source, { work: 0.1 })).message).toContain("--max-work");
});

test("searching a list is counted, so no clock is needed to stop it", async () => {
  const result = await grade(solution("const all = Array(1e4).fill(0); for (;;) all.includes(1);"), {
    work: 0.2,
  });
  expect([result.verdict, result.message]).toEqual(["time-limit", expect.stringContaining("--max-work")]);
  expect(feedbackPage("a", result, { puzzle: cart, language: "JavaScript" })).toContain("a Set or a Map");
  expect(feedbackPage("a", result, { puzzle: cart, language: "Python" })).toContain("a set or a dict");
});

test("processor time stops work that the count misses", async () => {
  const result = await grade(solution("const all = Array(3000); for (;;) all.fill(1);"), {
    seconds: 1,
    work: 1000,
  });
  expect([result.verdict, result.message]).toEqual(["time-limit", expect.stringContaining("--max-seconds")]);
});

test("with limitEndsGroup a limit ends only its own group, unless it is hit on the first case", async () => {
  const floors = [["S*"], ["#S#"], ["S**"], ["#S.#"], ["S."]];
  const cases = floors.map((rows, index) => ({ id: `${index}`, rows, group: index % 2 ? "loops" : "rails" }));
  const options = { suite: makeSuite(cart, cases), work: 0.1, limitEndsGroup: true };
  const endless = BARE.replace("seen.add(state);", "");
  expect((await grade(endless, options)).marks).toEqual(["101-1"]);
  expect((await grade(endless, { ...options, limitEndsGroup: false })).marks).toEqual(["10---"]);
  expect((await grade(solution("for (;;);"), options)).marks).toEqual(["0----"]);
});

test("output past the cap is dropped without penalty", async () => {
  const chatty = BARE.replace("seen.add(state);", "seen.add(state); console.log('x'.repeat(1e5), seen);");
  expect((await grade(chatty)).verdict).toBe("accepted");
});

test("giving up after a million steps is accepted", async () => {
  const patient = BARE.replace("for (;;)", "for (let steps = 0; ; steps++)").replace(
    /const state.*\n.*\n.*\n/,
    "if (steps === 1e6) return -1;\n",
  );
  expect((await grade(patient)).verdict).toBe("accepted");
});

test("a fault of ours is never a pass", async () => {
  const found = findCandidates([{ path: "a.ts", text: BARE }], cart);
  const runtime = { prepare: () => Promise.reject(new Error("broken")) };
  const result = await gradeSubmission(found, { puzzle: cart, suite: SMALL, runtime, output: 0 });
  expect(result).toMatchObject({ verdict: "judge-error", passed: 0 });
});
