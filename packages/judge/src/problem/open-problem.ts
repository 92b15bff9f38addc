/** Reads a package in the Kattis problem package format, legacy or 2025-09. */
import { createHash } from "node:crypto";
import { basename, resolve } from "node:path";
import { ARCHIVE_ENDING } from "@orecart/puzzles";
import * as v from "valibot";
import { PackageFiles } from "./files.ts";
import { type Problem, type ProblemLimits, readStored } from "./problem.ts";
import { scoresOf } from "./scores.ts";
import { readTestData, type TestFolder, words } from "./test-data.ts";

const MIB = 2 ** 20;
/** The two drafts became 2025-09, and packages that name them are still about. */
const VERSIONS = ["legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09-draft", "2025-09"];

const positive = v.optional(v.pipe(v.number(), v.gtValue(0)));
const constant = v.union([v.string(), v.number()]);

const METADATA = v.object({
  problem_format_version: v.optional(v.picklist(VERSIONS), "legacy"),
  type: v.optional(words, []),
  validation: v.optional(words, []),
  validator_flags: v.nullish(words, []),
  languages: v.optional(words, ["all"]),
  grading: v.nullish(v.object({ objective: v.optional(v.string()) }), {}),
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
  const { type, validation, languages } = metadata;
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
  const { root, cases } = readTestData(files, metadata.validator_flags);
  refuseCustomGrader(root);
  const { groups, pointsObstacle } = scoresOf(root, { isScoring, isLegacy });
  const isScoredByValidator = validation.includes("score") || metadata.grading.objective === "min";
  const decisive = {
    isLegacy,
    isScoring,
    limits: limitsOf(metadata, isLegacy),
    groups,
    pointsObstacle: isScoredByValidator ? "its validator gives the scores" : pointsObstacle,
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
  return {
    ...decisive,
    path,
    name: basename(resolve(path)).replace(ARCHIVE_ENDING, ""),
    digest: digestOf(decisive, cases),
    cases,
    submissions: Object.fromEntries(files.below("submissions")),
    constants: files.constants,
  };
}

function refuseCustomGrader({ name, own, folders }: TestFolder): void {
  if (own.grading === "custom")
    throw new Error(`data/${name} has a custom grader, which Orecart cannot run`.replace("data/.", "data"));
  folders.forEach(refuseCustomGrader);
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

function digestOf(settings: object, cases: Problem["cases"]): string {
  const hash = createHash("sha256").update(JSON.stringify(settings));
  for (const { input, answer, files, ...rest } of cases) {
    const stored = [input, answer, ...Object.values(files)];
    hash.update(JSON.stringify([rest, Object.keys(files), stored.map(({ size }) => size)]));
    for (const file of stored) hash.update(readStored(file));
  }
  return hash.digest("hex");
}
