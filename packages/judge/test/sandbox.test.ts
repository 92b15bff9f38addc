import { DEFAULT_LIMITS } from "@orecart/judge";
import { gradeProgram } from "@orecart/judge/grading";
import { expect, test } from "vitest";
import { BARE, grade, SMALL, suiteOf } from "./judging.ts";

const solution = (body) => `function oreRun(rows) {\n${body}\n}`;
const TWO = suiteOf(["S**"]);

test.each([
  ['"2"', '"2"'],
  ["2n", "2n"],
  ["[2]", "[2]"],
  ["new Number(2)", "a Number object"],
  ["({ valueOf: () => 2 })", "{valueOf: a function}"],
  ["Promise.resolve(2)", "a Promise"],
  ["undefined", "undefined"],
  ["NaN", "NaN"],
  ["(globalThis.String = () => '2', null)", "2"],
])("%s is not the number 2", async (value, got) => {
  const result = await grade(solution(`return ${value};`), { suite: TWO });
  expect([result.verdict, result.failure.got]).toEqual(["wrong-answer", got]);
});

test("there is no process, network or timer, and the only argument is the floor", async () => {
  const names = ["process", "fetch", "Buffer", "setTimeout", "WebAssembly", "std", "os", "emit"];
  const body = `console.log(arguments.length, ${names.map((name) => `typeof ${name}`)}, Function("return typeof process")());`;
  expect((await grade(solution(body))).output).toBe(`1${" undefined".repeat(names.length + 1)}\n`);
});

test("the clock and randomness are fixed, and nothing carries over between solutions", async () => {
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
  const result = await grade(solution(body), { work: 2, memory: 8 * 2 ** 20 });
  expect(result).toMatchObject({ verdict, passed: 0, total: 3 });
  expect(result.failure.expected).toBeTypeOf("number");
  expect(result.output.length).toBeLessThan(DEFAULT_LIMITS.output + 50);
});

test("endless work while loading is a time limit too", async () => {
  const source = `${BARE}(function again() { Promise.resolve().then(again); })();`;
  expect((await grade(source, { work: 1 })).verdict).toBe("time-limit");
});

test("the wall clock stops work that the count misses", async () => {
  const result = await grade(solution("const all = Array(1e6).fill(0); for (;;) all.indexOf(1);"), {
    seconds: 1,
  });
  expect(result).toMatchObject({
    verdict: "time-limit",
    message: expect.stringContaining("second try (--max-seconds)"),
  });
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
  const broken = { ...SMALL, floors: [{ id: "no start", rows: ["**"], expected: 9 }, undefined] };
  const result = await gradeProgram([{ text: BARE, json: false, imports: {} }], broken, DEFAULT_LIMITS);
  expect(result).toMatchObject({ verdict: "judge-error", passed: 0 });
});
