// A package's points against a slow, literal reading of the format's two specifications.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { marksOf, runSuite, shareOf } from "@orecart/grading";
import { openSuite } from "@orecart/judge";
import { openForJudging } from "@orecart/judge/open";
import fc from "fast-check";
import { expect, test } from "vitest";

const result = fc.constantFrom("AC", "AC", "AC", "AC", "AC", "WA", "TLE");
const results = fc.array(result, { minLength: 1, maxLength: 3 });
const some = (keys) => fc.record(keys, { requiredKeys: [] });

/** Writes a package whose folders are `{ settings, items }`, in which a case is the verdict that it is to get. */
async function shareIn(problem, settingsFile, data) {
  const root = mkdtempSync(join(tmpdir(), "orecart-"));
  const verdicts = {};
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  const writeFolder = (path, { settings, items }) => {
    write(join("data", path, settingsFile), JSON.stringify(settings));
    for (const [name, item] of Object.entries(items)) {
      if (typeof item !== "string") writeFolder(join(path, name), item);
      else for (const ending of [".in", ".ans"]) write(join("data", path, name + ending), "1");
      verdicts[join(path, name)] = item;
    }
  };
  try {
    write("problem.yaml", JSON.stringify({ type: "scoring", ...problem }));
    writeFolder("", data);
    const opened = await openForJudging(root);
    if (opened.problem.pointsObstacle) return undefined;
    const { suite } = await openSuite(opened, {}, true);
    const ask = async ({ id }) => ({
      right: [verdicts[id] === "AC"],
      fault: verdicts[id] === "TLE" ? { kind: "time-limit" } : undefined,
    });
    const trials = await runSuite({ begin: () => ({ ask, close() {} }) }, suite, true);
    return shareOf(suite, marksOf(trials, suite));
  } finally {
    rmSync(root, { recursive: true });
  }
}

const named = (items) => Object.fromEntries(items.map((item, at) => [`n${at}`, item]));
const allRight = ({ settings, items }) => ({
  settings,
  items: Object.fromEntries(
    Object.entries(items).map(([name, item]) => [name, typeof item === "string" ? "AC" : allRight(item)]),
  ),
});
const sum = (values) => values.reduce((total, value) => total + value, 0);

function legacyResult({ settings: own, items }, inherited = {}, isRoot = false) {
  const settings = {
    on_reject: "break",
    accept_score: 1,
    reject_score: 0,
    grader_flags: "",
    ...inherited,
    ...own,
  };
  let judged = [];
  for (const item of Object.values(items)) {
    const isAccepted = item === "AC";
    judged.push(
      typeof item === "string"
        ? { isAccepted, score: isAccepted ? settings.accept_score : settings.reject_score }
        : legacyResult(item, settings),
    );
    if (!judged.at(-1).isAccepted && settings.on_reject === "break") break;
  }
  const flags = settings.grader_flags.split(" ");
  if (isRoot && flags.includes("ignore_sample")) judged = judged.slice(-1);
  const isAccepted =
    flags.includes("always_accept") ||
    judged.every((each) => each.isAccepted) ||
    (flags.includes("accept_if_any_accepted") && judged.some((each) => each.isAccepted));
  const scores = judged.map(({ score }) => score);
  const byMode = {
    sum: sum(scores),
    avg: sum(scores) / scores.length,
    min: Math.min(...scores),
    max: Math.max(...scores),
  };
  return { isAccepted, score: isAccepted ? byMode[flags.findLast((flag) => flag in byMode) ?? "sum"] : 0 };
}

test("a legacy package's score is that of the default grader", async () => {
  const flags = fc.tuple(
    fc.constantFrom("", "sum", "avg", "min", "max"),
    fc.constantFrom("", "first_error", "always_accept", "accept_if_any_accepted"),
  );
  const settings = some({
    on_reject: fc.constantFrom("break", "continue", "continue"),
    accept_score: fc.integer({ min: 2, max: 9 }),
    grader_flags: flags.map((each) => each.join(" ")),
  });
  const folderOf = (items, own = settings) => fc.record({ settings: own, items: items.map(named) });
  const leaf = folderOf(
    results,
    fc.tuple(settings, some({ reject_score: fc.nat(1) })).map(([a, b]) => ({ ...a, ...b })),
  );
  const inner = folderOf(fc.array(fc.oneof(result, leaf), { minLength: 1, maxLength: 3 }));
  const secret = folderOf(fc.array(fc.oneof(leaf, inner), { minLength: 1, maxLength: 3 }));
  const top = fc.constantFrom(
    {},
    { on_reject: "continue", grader_flags: "ignore_sample" },
    { grader_flags: "always_accept" },
  );
  let partial = 0;
  await fc.assert(
    fc.asyncProperty(top, leaf, secret, async (settings, sample, secret) => {
      const data = { settings, items: { sample, secret } };
      const share = await shareIn({}, "testdata.yaml", data);
      fc.pre(share !== undefined);
      expect(share).toBeCloseTo(
        legacyResult(data, {}, true).score / legacyResult(allRight(data), {}, true).score,
        9,
      );
      partial += Number(share > 0 && share < 1);
    }),
    { seed: 33, numRuns: 400 },
  );
  expect(partial).toBeGreaterThan(30);
});

function newerScore({ items: { sample, secret } }) {
  const isPassed = { sample: Object.values(sample.items).every((each) => each === "AC") };
  const mayRun = ({ settings }) => (settings.require_pass ?? []).every((name) => isPassed[name]);
  const aggregate = (mode, most, verdicts) => {
    if (mode === "sum")
      return sum(verdicts.map((verdict) => (verdict === "AC" ? most / verdicts.length : 0)));
    return verdicts.every((verdict) => verdict === "AC") ? most : 0;
  };
  const mode = secret.settings.score_aggregation ?? "sum";
  if (!mayRun(secret)) return 0;
  if (typeof secret.items.n0 === "string") return aggregate(mode, 100, Object.values(secret.items));
  const scores = Object.entries(secret.items).map(([name, group]) => {
    const verdicts = Object.values(group.items).map((verdict) => (mayRun(group) ? verdict : "not run"));
    isPassed[`secret/${name}`] = verdicts.every((verdict) => verdict === "AC");
    return aggregate(group.settings.score_aggregation, group.settings.max_score, verdicts);
  });
  if (mode === "pass-fail") return scores.includes(0) ? 0 : 100;
  return mode === "min" ? Math.min(...scores) : sum(scores);
}

test("a package of 2025-09 has the score of its result aggregation", async () => {
  const aggregation = fc.constantFrom(undefined, undefined, "pass-fail", "sum", "min");
  const group = fc.record({
    results,
    most: fc.integer({ min: 1, max: 25 }),
    aggregation,
    requires: fc.subarray([-1, 0, 1, 2]),
  });
  const groups = fc.array(group, { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(
      results,
      results,
      groups,
      aggregation,
      fc.boolean(),
      async (samples, cases, groups, mode, needsSample) => {
        const modeOf = (at) => (mode === "pass-fail" ? mode : groups[at]?.aggregation);
        const folders = groups.map(({ results, most, requires }, at) => ({
          items: named(results),
          settings: {
            max_score: most,
            score_aggregation: modeOf(at),
            require_pass: requires
              .filter((other) => other < at && (modeOf(other) ?? "pass-fail") === "pass-fail")
              .map((other) => (other < 0 ? "sample" : `secret/n${other}`)),
          },
        }));
        const settings = { score_aggregation: mode, require_pass: needsSample ? ["sample"] : [] };
        const secret = { settings, items: named(groups.length > 0 ? folders : cases) };
        const data = { settings: {}, items: { sample: { settings: {}, items: named(samples) }, secret } };
        const share = await shareIn({ problem_format_version: "2025-09" }, "test_group.yaml", data);
        expect(share).toBeCloseTo(newerScore(data) / newerScore(allRight(data)), 9);
      },
    ),
    { seed: 33, numRuns: 400 },
  );
});
