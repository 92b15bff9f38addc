/**
 * Turns a package's scores into groups for `--points`. A group earns either all or nothing, or a share for each case.
 * That covers sums, means and minimums of cases that pass or fail. Any other scoring is named as an obstacle.
 */
import type { Group } from "@orecart/grading";
import type { ProblemCase } from "./problem.ts";
import { casesIn, type TestFolder } from "./test-data.ts";

export type Scores = { groups: Group[]; pointsObstacle?: string };

/** A group before its cases have been told that they are in it. */
type GroupWithCases = Group & { cases: ProblemCase[] };

class Unscorable extends Error {}

const total = (parts: GroupWithCases[]) => parts.reduce((sum, { weight }) => sum + weight, 0);
const whole = (folder: TestFolder, weight: number): GroupWithCases => ({
  name: folder.name,
  weight,
  cases: casesIn(folder),
});

/** Sets each case's `group`. */
export function scoresOf(
  root: TestFolder,
  { isScoring, isLegacy }: { isScoring: boolean; isLegacy: boolean },
): Scores {
  let parts: GroupWithCases[];
  let pointsObstacle: string | undefined;
  try {
    parts = !isScoring
      ? passOrFail(root)
      : isLegacy || hasLegacyScores(root)
        ? legacyRoot(root)
        : root.folders.flatMap(bounded);
  } catch (error) {
    if (!(error instanceof Unscorable)) throw error;
    [parts, pointsObstacle] = [passOrFail(root), error.message];
  }
  for (const { name, cases } of parts) for (const each of cases) each.group = name;
  return { groups: parts.map(({ cases: _, ...group }) => group), pointsObstacle };
}

function passOrFail({ folders }: TestFolder): GroupWithCases[] {
  const last = folders.length - 1;
  return folders.map((folder, at) =>
    at < last
      ? whole(folder, 0)
      : { ...whole(folder, 1), requires: folders.slice(0, at).map(({ name }) => name) },
  );
}

/** A draft of the newer format kept the legacy keys, so the keys decide and not the version. */
function hasLegacyScores({ own, folders }: TestFolder): boolean {
  return own.accept_score !== undefined || own.grader_flags !== undefined || folders.some(hasLegacyScores);
}

function legacyRoot(root: TestFolder): GroupWithCases[] {
  if (!root.own.grader_flags?.includes("ignore_sample")) return legacy(root);
  return root.folders.flatMap((folder) => (folder.name === "sample" ? whole(folder, 0) : legacy(folder)));
}

function legacy(folder: TestFolder): GroupWithCases[] {
  const { name, settings, cases, folders } = folder;
  const mode = settings.grader_flags?.findLast((flag) => /^(?:sum|avg|min|max)$/.test(flag)) ?? "sum";
  const score = settings.accept_score ?? 1;
  const inner = folders.map(legacy);
  if (mode === "max") throw new Unscorable(`data/${name} takes the maximum of its scores`);
  if (mode === "min") {
    // Such a folder is worth its least item only if no part of that item can be earned alone.
    if (inner.some((parts) => parts.length > 1 || parts[0].countsEachCase))
      throw new Unscorable(`data/${name} takes the minimum of groups that give partial scores`);
    return [whole(folder, Math.min(...inner.map(total), cases.length > 0 ? score : Infinity))];
  }
  const own = cases.length > 0 ? [{ name, weight: score * cases.length, countsEachCase: true, cases }] : [];
  const divisor = mode === "avg" ? cases.length + folders.length : 1;
  return [...own, ...inner.flat()].map((part) => ({ ...part, weight: part.weight / divisor }));
}

/** The format 2025-09, in which `secret` and each group in it have a maximum. */
function bounded(folder: TestFolder): GroupWithCases[] {
  if (folder.name === "sample") return [whole(folder, 0)];
  const { max_score: most = 100, score_aggregation: mode = "sum", require_pass: requires = [] } = folder.own;
  if (most === "unbounded") throw new Unscorable("its score has no maximum");
  const hasGroups = folder.folders.some(({ own }) => own.max_score !== undefined);
  if (!hasGroups || mode === "pass-fail")
    return [{ ...whole(folder, most), countsEachCase: mode === "sum", requires }];
  if (mode === "min") throw new Unscorable("data/secret takes the minimum of its groups");
  return folder.folders.map((group) => {
    const { max_score, score_aggregation, require_pass = [] } = group.own;
    if (typeof max_score !== "number") throw new Unscorable(`data/${group.name} has no max_score`);
    const countsEachCase = score_aggregation === "sum";
    return { ...whole(group, max_score), countsEachCase, requires: [...requires, ...require_pass] };
  });
}
