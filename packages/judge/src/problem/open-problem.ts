/** Reads a package in the Kattis problem package format, legacy or 2025-09. */
import { createHash } from "node:crypto";
import { basename, posix, resolve } from "node:path";
import { ARCHIVE_ENDING } from "@orecart/puzzles";
import { languageOf } from "@orecart/sandbox/program";
import * as v from "valibot";
import { PackageFiles } from "./files.ts";
import { type Problem, type ProblemLimits, readStored, type StoredFile } from "./problem.ts";
import { scoresOf } from "./scores.ts";
import { isFolder, readTestData, score, type TestFolder, words } from "./test-data.ts";
import { statedTimeLimit } from "./time-limit.ts";

const MIB = 2 ** 20;
/** The two drafts became 2025-09, and packages that name them are still about. */
const VERSIONS = ["legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09-draft", "2025-09"];

const positive = v.optional(v.pipe(v.number(), v.gtValue(0)));
const constant = v.union([v.string(), v.number()]);

/** The legacy format has called this both `grading` and `scoring`. Old packages keep the settings of `data` in it. */
const GRADING = v.nullish(
  v.partial(
    v.object({
      objective: v.picklist(["min", "max"]),
      custom_scoring: v.boolean(),
      on_reject: v.picklist(["first_error", "worst_error", "grade"]),
      accept_score: score,
      reject_score: score,
    }),
  ),
  {},
);

const METADATA = v.object({
  // The name is only shown, so one in another shape is no reason to refuse a package.
  name: v.fallback(v.optional(v.union([v.string(), v.record(v.string(), v.string())])), undefined),
  problem_format_version: v.optional(v.picklist(VERSIONS), "legacy"),
  type: v.optional(words, []),
  validation: v.optional(words, []),
  validator_flags: v.nullish(words, []),
  languages: v.optional(words, ["all"]),
  allow_file_writing: v.optional(v.boolean()),
  grading: GRADING,
  scoring: GRADING,
  constants: v.nullish(v.record(v.string(), v.union([constant, v.record(v.string(), constant)])), {}),
  limits: v.nullish(
    v.object({
      time_limit: positive,
      time_resolution: positive,
      time_multiplier: positive,
      time_multipliers: v.nullish(v.object({ ac_to_time_limit: positive }), {}),
      memory: positive,
      output: positive,
      code: positive,
      compilation_time: v.optional(v.pipe(v.number(), v.maxValue(60))),
      compilation_memory: v.optional(v.pipe(v.number(), v.maxValue(2048))),
      validation_time: positive,
      validation_memory: positive,
    }),
    {},
  ),
});
type Metadata = v.InferOutput<typeof METADATA>;

/** It throws an error that names the file and the cause. `close` lets go of an archive's unpacked files. */
export async function openProblem(path: string): Promise<{ problem: Problem; close(): void }> {
  const files = await PackageFiles.open(path);
  try {
    return { problem: readProblem(path, files), close: files.close };
  } catch (error) {
    files.close();
    throw error;
  }
}

function readProblem(path: string, files: PackageFiles): Problem {
  if (!files.get("problem.yaml")) throw new Error("it has no problem.yaml");
  const metadata = files.yaml("problem.yaml", METADATA);
  const { name, type, validation, languages } = metadata;
  const refused = [...type, ...validation].find((word) =>
    /^(?:interactive|multi-pass|submit-answer)$/.test(word),
  );
  if (refused)
    throw new Error(
      `it is ${refused === "interactive" ? "an" : "a"} ${refused} problem, which Orecart cannot judge`,
    );
  // A misspelt word would otherwise change every grade without a sign.
  const unknown =
    type.find((word) => !/^(?:pass-fail|scoring)$/.test(word)) ??
    validation.find((word) => !/^(?:default|custom|score)$/.test(word));
  if (unknown)
    throw new Error(`problem.yaml: ${unknown} is not a type of problem or validation in the format`);

  files.constants = constantsOf(metadata);
  const isLegacy = metadata.problem_format_version.startsWith("legacy");
  const isScoring = type.includes("scoring");
  const { objective, custom_scoring, on_reject, ...scores } = { ...metadata.grading, ...metadata.scoring };
  const defaults = { ...scores, on_reject: on_reject === "grade" ? ("continue" as const) : undefined };
  const { root, cases } = readTestData(files, metadata.validator_flags, defaults);
  refuseOtherJudges(root, isScoring);
  if (files.below("static_validator").length > 0)
    throw new Error("it has a static_validator, which Orecart cannot run");
  const { groups, scoring, pointsObstacle } = scoresOf(root, { isScoring, isLegacy });
  const ownObstacle =
    (objective === "min" && "its objective is min") ||
    ((custom_scoring || validation.includes("score")) && "its validator gives the scores");
  const limits = limitsOf(metadata, isLegacy);
  const decisive = {
    isLegacy,
    isScoring,
    mayWrite: metadata.allow_file_writing ?? isLegacy,
    limits: { ...limits, seconds: limits.seconds ?? statedTimeLimit(files) },
    groups,
    scoring,
    pointsObstacle: ownObstacle || pointsObstacle,
    validators: validatorsOf(
      files,
      isLegacy && !validation.includes("custom"),
      validation.includes("custom"),
    ),
    included: Object.fromEntries(
      files.programsIn("include").map(({ name, files }) => [basename(name), files]),
    ),
    languages: languages.includes("all") ? undefined : languages,
  };
  // Code is compiled from its text. Anything else must reach the solution byte for byte.
  const dataOf = (code: string) => files.below(`include/${code}`).filter(([name]) => !languageOf(name));
  const includedData = Object.fromEntries(
    Object.keys(decisive.included).map((code) => [code, Object.fromEntries(dataOf(code))]),
  );
  return {
    ...decisive,
    path,
    name: basename(resolve(path)).replace(ARCHIVE_ENDING, ""),
    title: typeof name === "object" ? (name.en ?? Object.values(name)[0]) : name,
    includedData,
    digest: digestOf(decisive, cases, Object.values(includedData).flatMap(Object.values)),
    cases,
    submissions: Object.fromEntries(files.below("submissions")),
    constants: files.constants,
  };
}

/** Refuses the settings under which a verdict is not simply that of the first case that fails. */
function refuseOtherJudges({ name, own, items }: TestFolder, isScoring: boolean): void {
  const place = posix.join("data", name);
  if (own.grading === "custom") throw new Error(`${place} has a custom grader, which Orecart cannot run`);
  if (own.static_validation_score !== undefined)
    throw new Error(`${place} has a static_validation_score, and Orecart cannot run a static validator`);
  const forgiving = own.grader_flags?.find((flag) =>
    /^(?:always_accept|accept_if_any_accepted|ignore_sample)$/.test(flag),
  );
  if (forgiving && !isScoring)
    throw new Error(
      `${place} has ${forgiving} among its grader_flags, which Orecart follows only in a scoring problem`,
    );
  for (const folder of items.filter(isFolder)) refuseOtherJudges(folder, isScoring);
}

function constantsOf({ constants }: Metadata): Problem["constants"] {
  const entries = Object.entries(constants).flatMap(([name, given]) => {
    const variants = typeof given === "object" ? given : { value: given };
    return [
      [name, variants.value],
      ...Object.entries(variants).map(([key, value]) => [`${name}.${key}`, value]),
    ];
  });
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
}

function limitsOf({ limits }: Metadata, isLegacy: boolean): ProblemLimits {
  return {
    seconds: limits.time_limit,
    multiplier: isLegacy ? (limits.time_multiplier ?? 5) : (limits.time_multipliers.ac_to_time_limit ?? 2),
    resolution: limits.time_resolution ?? 1,
    memory: limits.memory && limits.memory * MIB,
    output: (limits.output ?? 8) * MIB,
    code: limits.code && limits.code * 1024,
    validation: { seconds: limits.validation_time ?? 60, memory: (limits.validation_memory ?? 2048) * MIB },
  };
}

/** The legacy format has a folder of validators, and says whether they are used. The newer has one, if any. */
function validatorsOf(files: PackageFiles, usesDefault: boolean, isPromised: boolean): Problem["validators"] {
  if (usesDefault) return [];
  const found = [files.programAt("output_validator"), ...files.programsIn("output_validators")];
  const validators = found.filter(({ files }) => files.length > 0);
  if (isPromised && validators.length === 0)
    throw new Error("its validation is custom, but output_validators is empty");
  return validators;
}

function digestOf(settings: object, cases: Problem["cases"], others: StoredFile[]): string {
  const hash = createHash("sha256").update(JSON.stringify(settings));
  for (const file of others) hash.update(readStored(file));
  for (const { input, answer, files, ...rest } of cases) {
    const stored = [input, answer, ...Object.values(files)];
    hash.update(JSON.stringify([rest, Object.keys(files), stored.map(({ size }) => size)]));
    for (const file of stored) hash.update(readStored(file));
  }
  return hash.digest("hex");
}
