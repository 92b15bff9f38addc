// Each test is a program that calls the functions as a server would, in a process of its own that must exit by itself.
import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { describe, expect, test } from "vitest";
import { FIXTURES, workspace } from "./cli.ts";

const INDEX = new URL("../dist/index.js", import.meta.url).href;
const CORES = availableParallelism();

const PUZZLES = {
  // A row of "stuck NAME" makes the file NAME and never returns. "meet NAME COUNT" returns when COUNT threads have come.
  "acts.js": `import { appendFileSync, readFileSync } from "node:fs";
    export default { name: "acts", answers: ["a"], solve([row]) {
      const [act, name, count] = row.split(" ");
      if (act === "die") process.exit(1);
      if (name) appendFileSync(name, ".");
      if (act === "stuck") for (;;);
      if (act === "meet") while (readFileSync(name).length < count);
      if (act === "slow") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      return { a: row.length };
    } };`,
  "counts.js":
    'let calls = 0; export default { name: "counts", answers: ["a"], solve: () => ({ a: ++calls }) };',
  "suite.jsonl": '["S*"]\n["S**"]\n',
};

/** Runs `program` with the names of fixtures/server.mjs in scope, and returns what it returns. */
function serve(program, files = {}) {
  const space = workspace({
    ...PUZZLES,
    ...files,
    "main.mjs": `import fs from "node:fs";
      import { judge, score } from "${INDEX}";
      import { all, held, threads, until, uploads } from "${FIXTURES}/server.mjs";
      const acts = (rows, options) => score(uploads(...rows), { puzzle: "./acts.js", ...options });
      console.log(JSON.stringify(await (async () => { ${program} })()));`,
  });
  // An idle thread lives for a minute, so a process that waited for one would be killed.
  const options = { cwd: space.cwd, encoding: "utf8", timeout: 55_000 } as const;
  const { stdout, stderr, status } = spawnSync(process.execPath, ["main.mjs"], options);
  expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
  return JSON.parse(stdout);
}

test("calls use the same threads again, and the process exits when they are idle", () => {
  const result = serve(`
    const seen = new Set();
    for (let call = 0; call < 5; call++) {
      seen.add((await all(score(uploads("S**"))))[0].score);
      seen.add((await all(judge(uploads("const oreRun = () => 1;"), { suite: "suite.jsonl" })))[0].verdict);
    }
    return { seen: [...seen], ...threads };`);
  expect(result).toEqual({ seen: [2, "wrong-answer"], started: 2, alive: 2 });
});

test("calls at once with different puzzles and options each get their own rows, on few threads", () => {
  const { rows, started } = serve(`
    const call = (n) => [
      () => all(score(uploads("S" + "*".repeat(n)))).then(([row]) => row.score === n),
      () => all(score(uploads("Game 7: 100 red"), { puzzle: "cubes", bag: { red: n, green: 0, blue: 0 } }))
        .then(([row]) => row.part1 === (n >= 100 ? 7 : 0)),
      () => all(acts(Array(20).fill("x".repeat(n)))).then((rows) => rows.filter(({ a }) => a === n).length === 20),
    ][n % 3]();
    return { rows: await Promise.all(Array.from({ length: 200 }, (_, n) => call(n))), ...threads };`);
  expect(rows).toEqual(Array(200).fill(true));
  expect(started).toBeLessThanOrEqual(2 * (CORES + 2));
});

test("judge calls at once keep their own suites and points", () => {
  const grades = serve(
    `const one = uploads("const oreRun = () => 1;");
    const options = [{ suite: "suite.jsonl", points: 10 }, { suite: "one.jsonl", points: 4 }, { suite: "one.jsonl" }];
    return (await Promise.all(options.map((each) => all(judge(one, each))))).flat();`,
    { "one.jsonl": '["S*"]\n' },
  );
  expect(grades.map(({ verdict, total }) => `${verdict} of ${total}`)).toEqual([
    "wrong-answer of 2",
    "accepted of 1",
    "accepted of 1",
  ]);
  expect(grades.slice(1).map(({ points }) => points)).toEqual([4, undefined]);
});

test("a puzzle's file starts afresh in each call, and not in each task", () => {
  const answers = serve(`
    const call = async () =>
      (await all(score(uploads("a", "b", "c"), { puzzle: "./counts.js", workers: 1 }))).map(({ a }) => a);
    const [first, second] = [await call(), await call()];
    fs.writeFileSync("counts.js", fs.readFileSync("counts.js", "utf8").replace("= 0", "= 10"));
    return [first, second, await call()];`);
  expect(answers).toEqual([
    [1, 2, 3],
    [1, 2, 3],
    [11, 12, 13],
  ]);
});

test("a puzzle's file cannot change a built-in puzzle's answer", () => {
  const [row] = serve(
    `await all(score(uploads("a"), { puzzle: "./spoils.js" }));
    return all(score(uploads("S**")));`,
    {
      "spoils.js": `export default { name: "spoils", answers: ["a"], solve() {
        Number.isFinite = () => false;
        return { a: "done" };
      } };`,
    },
  );
  expect(row).toMatchObject({ status: "ok", score: 2 });
});

test("a call gets as many workers as it asks for, beyond the cores, and no more", () => {
  const workers = CORES + 3;
  const result = serve(`
    await all(acts(Array(8).fill("slow"), { workers: 1 }));
    const alone = threads.started;
    await all(acts(Array(${2 * workers}).fill("meet here ${workers}"), { workers: ${workers} }));
    return [alone, threads.started - alone];`);
  expect(result).toEqual([1, workers]);
});

test("small calls finish while large ones, more than there are threads, have far to go", () => {
  const result = serve(`
    const stop = new AbortController();
    const large = Array.from({ length: ${CORES + 3} }, () =>
      all(acts(Array(5000).fill("slow begun"), { signal: stop.signal })).catch((error) => error.name));
    await until(() => fs.existsSync("begun"));
    const [{ a }] = await all(acts(["small"]));
    stop.abort();
    return [a, ...new Set(await Promise.all(large))];`);
  expect(result).toEqual([5, "AbortError"]);
});

test("an abort ends only that call's threads, and a call that waited behind it goes on", () => {
  const result = serve(`
    const stop = new AbortController();
    const other = all(acts(["meet other 2"]));
    await until(() => fs.existsSync("other"));
    const stuck = all(acts(Array(${CORES}).fill("stuck here"), { signal: stop.signal })).catch((error) => error.name);
    await until(() => ${CORES} === 1 || (fs.existsSync("here") && fs.readFileSync("here").length === ${CORES - 1}));
    const waiting = all(acts(["small"]));
    stop.abort();
    const small = ${CORES} === 1 ? 5 : (await waiting)[0].a;
    const visits = fs.readFileSync("other").length;
    fs.appendFileSync("other", ".");
    return [await stuck, (await other)[0].status, visits, small];`);
  expect(result).toEqual(["AbortError", "ok", 1, 5]);
});

test("a break ends that call's work, and the call beside it gets every row", () => {
  const { rows, solved } = serve(`
    const other = all(acts(Array(40).fill("slow")));
    for await (const row of acts(Array(5000).fill("slow solved"))) break;
    return { rows: (await other).map(({ a }) => a), solved: fs.readFileSync("solved").length };`);
  expect(rows).toEqual(Array(40).fill(4));
  expect(solved).toBeLessThan(2500);
});

test("an input that kills its worker costs no other call a row", () => {
  const [killing, other] = serve(`
    const calls = [acts(["a", "die", "b", "die"]), acts(Array(40).fill("slow"))];
    return (await Promise.all(calls.map(all))).map((rows) => rows.map(({ status }) => status));`);
  expect(killing).toEqual(["ok", "undecided", "ok", "undecided"]);
  expect(other).toEqual(Array(40).fill("ok"));
});

test("a puzzle that cannot be opened in a worker fails only its own call", () => {
  const result = serve(
    `const failed = await all(score(uploads("a"), { puzzle: "./main-only.js" })).catch((error) => error);
    return [failed.code, failed.message, (await all(acts(["ab"])))[0].a];`,
    {
      "main-only.js": `import { isMainThread } from "node:worker_threads";
        if (!isMainThread) throw new Error("not here");
        export default { name: "main-only", answers: ["a"], solve: () => ({ a: 1 }) };`,
    },
  );
  expect(result).toEqual(["worker-failed", expect.stringContaining("not here"), 2]);
});

test("an abort at any moment of the workers' start ends only that call", () => {
  const ends = serve(`
    const call = (ms) => all(score(uploads("S"), { signal: AbortSignal.timeout(ms) }));
    const calls = Array.from({ length: 15 }, (_, step) => call(step * 10).then(() => "done", (error) => error.name));
    return [...(await Promise.all(calls)), (await call(50_000))[0].status];`);
  expect(ends.pop()).toBe("ok");
  expect(new Set(ends.filter((end) => end !== "done"))).toEqual(new Set(["TimeoutError"]));
});

describe.skipIf(process.platform !== "linux")("no descriptor, thread or child process is left by", () => {
  test("a thousand calls", () => {
    const [before, after] = serve(`
      await all(score(uploads("S*")));
      const before = held();
      for (let call = 0; call < 1000; call++) await all(score(uploads("S*")));
      return [before, held()];`);
    expect(after).toEqual(before);
  });

  test("aborts of a solver that never returns", () => {
    const [before, after] = serve(`
      async function abortOne(name) {
        const stop = new AbortController();
        const call = all(acts(["stuck " + name], { signal: stop.signal })).catch(() => {});
        await until(() => fs.existsSync(name));
        stop.abort();
        await call;
        await until(() => threads.alive === 0);
        return held();
      }
      const before = await abortOne("a");
      await abortOne("b");
      return [before, await abortOne("c")];`);
    expect(after).toEqual(before);
  });

  // QuickJS heeds an abort only when the solution reaches a limit, which must be neither at once nor never.
  test.each([
    { maxWork: 100_000, maxSeconds: 1 },
    { runtime: "native", sandbox: false },
  ])("aborts of judge with %j", (options) => {
    const [before, after] = serve(`
      const endless = uploads("function oreRun() { for (;;); }");
      async function abortAfter(ms) {
        const stop = new AbortController();
        const call = all(judge(endless, { ...${JSON.stringify(options)}, signal: stop.signal })).catch(() => {});
        await until(() => threads.alive > 0 && held().children.length > 0);
        setTimeout(() => stop.abort(), ms);
        await call;
        await until(() => threads.alive === 0);
        return held();
      }
      const before = await abortAfter(0);
      await abortAfter(20);
      return [before, await abortAfter(100)];`);
    expect(after).toEqual({ ...before, children: [] });
  });
});
