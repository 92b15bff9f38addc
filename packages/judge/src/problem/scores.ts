/** Turns a package's settings into the rules for its score. Rules that points cannot follow are named as an obstacle. */
import { casesOf, type Group, type ScoredCase, type ScoreTree, scoreOf } from "@orecart/grading";
import type { ProblemCase } from "./problem.ts";
import { casesIn, isFolder, type TestFolder } from "./test-data.ts";

export type Scores = { groups: Group[]; scoring: ScoreTree; pointsObstacle?: string };

class Unscorable extends Error {}

/** The index of each case in the suite. */
type Indexes = ReadonlyMap<ProblemCase, number>;

const LEGACY_FLAGS =
  /^(?:sum|avg|min|max|worst_error|no_errors|first_error|always_accept|ignore_sample|accept_if_any_accepted)$/;

/** Sets each case's `group`. */
export function scoresOf(
  root: TestFolder,
  { isScoring, isLegacy }: { isScoring: boolean; isLegacy: boolean },
): Scores {
  const cases = casesIn(root);
  const indexes = new Map(cases.map((each, index) => [each, index]));
  let scoring: ScoreTree;
  let pointsObstacle: string | undefined;
  try {
    const read = !isScoring ? passOrFail : isLegacy || hasLegacyScores(root) ? legacy : bounded;
    scoring = read(root, indexes);
  } catch (error) {
    if (!(error instanceof Unscorable)) throw error;
    [scoring, pointsObstacle] = [passOrFail(root, indexes), error.message];
  }
  const place = (item: ScoreTree | ScoredCase): void => {
    if (item.group === undefined) (item as ScoreTree).items.forEach(place);
    else for (const index of casesOf(item)) cases[index].group = item.group;
  };
  place(scoring);
  const { parts } = scoreOf(scoring, () => true);
  const groups = [...new Set(cases.map(({ group }) => group))].map((name) => ({
    name,
    weight: parts.get(name) ?? 0,
  }));
  return { groups, scoring, pointsObstacle };
}

const bestScoreOf = (item: ScoreTree | ScoredCase) => scoreOf(item, () => true).score;
const placeOf = ({ name }: TestFolder) => (name === "." ? "data" : `data/${name}`);

/** All of a folder's cases as one group, in which each is worth `accepted`. */
function flat(folder: TestFolder, indexes: Indexes, mode: "sum" | "min", accepted: number): ScoreTree {
  const group = folder.name;
  const items = casesIn(folder).map((each) => ({
    index: indexes.get(each) as number,
    group,
    accepted,
    rejected: 0,
  }));
  return { group, items, mode, needs: mode === "min" ? "all" : "none" };
}

function passOrFail({ items }: TestFolder, indexes: Indexes): ScoreTree {
  const parts = items
    .filter(isFolder)
    .map((folder, at, { length }) => flat(folder, indexes, "min", Number(at === length - 1)));
  return { items: parts, mode: "sum", needs: "all" };
}

/** A draft of the newer format kept the legacy keys, so the keys decide and not the version. */
function hasLegacyScores({ own, items }: TestFolder): boolean {
  return (
    own.accept_score !== undefined ||
    own.grader_flags !== undefined ||
    items.filter(isFolder).some(hasLegacyScores)
  );
}

function legacy(folder: TestFolder, indexes: Indexes): ScoreTree {
  const { name, own, settings } = folder;
  const { accept_score: accepted = 1, reject_score: rejected = 0, on_reject: onReject = "break" } = settings;
  const flags = settings.grader_flags ?? [];
  const refuse = (cause: string) => new Unscorable(`${placeOf(folder)} ${cause}`);
  const unknown = flags.find((flag) => !LEGACY_FLAGS.test(flag));
  if (unknown) throw refuse(`has ${unknown} among its grader_flags`);
  const items = folder.items.map((item) =>
    isFolder(item)
      ? legacy(item, indexes)
      : { index: indexes.get(item) as number, group: name, accepted, rejected },
  );
  const hasCases = !folder.items.every(isFolder);
  if (hasCases && accepted < 0) throw refuse("has an accept_score below 0");
  // Each of these could give a wrong solution more than a right one, and points would have no maximum.
  if (hasCases && rejected !== 0 && (rejected < 0 || rejected > accepted || folder.items.some(isFolder)))
    throw refuse("has a reject_score below 0, above its accept_score, or beside groups");
  const chosen = flags.findLast((flag) => /^(?:sum|avg|min|max)$/.test(flag)) as
    | ScoreTree["mode"]
    | undefined;
  const mode = name === "." && flags.includes("ignore_sample") ? "last" : (chosen ?? "sum");
  const breaks = onReject === "break";
  if (mode === "avg" && breaks && new Set(items.map(bestScoreOf)).size > 1)
    throw refuse("has avg among its grader_flags, for items of unequal worth, and its on_reject is break");

  const alwaysAccepts = flags.findLast((flag) => /_error|always_accept/.test(flag)) === "always_accept";
  const needs = alwaysAccepts ? "none" : flags.includes("accept_if_any_accepted") ? "any" : "all";
  // Only in a sum, or in a mean of all its items, has each item a part of its own.
  const isWhole = mode === "min" || mode === "max" || (mode === "avg" && breaks);
  const tree: ScoreTree = {
    group: isWhole ? name.replace(/^\.$/, "data") : undefined,
    items,
    mode,
    needs,
    breaks,
  };
  const most = Number(own.range?.[1]?.replace(/^\+?inf$/, "Infinity") ?? Infinity);
  if (bestScoreOf(tree) > most + 1e-9)
    throw refuse(`can score ${bestScoreOf(tree)}, which is over its range`);
  return tree;
}

/** The format 2025-09, in which `secret` and each group in it have a maximum. */
function bounded(root: TestFolder, indexes: Indexes): ScoreTree {
  const tops = root.items.filter(isFolder);
  const secret = tops.find(({ name }) => name === "secret");
  if (!secret) throw new Unscorable("it has no data/secret");
  const groups = secret.items.filter(isFolder).filter(({ hasSettings }) => hasSettings);
  if (groups.length > 0 && groups.length < secret.items.length)
    throw new Unscorable("data/secret has groups, and also something that has no test_group.yaml");

  /** A group that was not judged, for want of another, has not been passed either. */
  function requiredBy(folder: TestFolder): number[] {
    return (folder.own.require_pass ?? []).flatMap((name) => {
      const other = [...tops, ...groups].find(
        (each) => each.name === name && each !== secret && name < folder.name,
      );
      if (!other)
        throw new Unscorable(`${placeOf(folder)} has ${name} in require_pass, which is no earlier group`);
      return [...casesIn(other).map((each) => indexes.get(each) as number), ...requiredBy(other)];
    });
  }
  function treeOf(folder: TestFolder): ScoreTree {
    const isSecret = folder === secret;
    const { max_score: most = isSecret ? 100 : "unbounded" } = folder.own;
    const { score_aggregation: mode = isSecret ? "sum" : "pass-fail" } = folder.own;
    const requires = [...new Set(requiredBy(folder))];
    if (isSecret && groups.length > 0 && mode !== "pass-fail") {
      const tree: ScoreTree = {
        group: mode === "min" ? "secret" : undefined,
        items: groups.map(treeOf),
        mode,
        needs: "none",
        requires,
      };
      if (most !== "unbounded" && bestScoreOf(tree) > most + 1e-9)
        throw new Unscorable(
          `the groups of data/secret can score ${bestScoreOf(tree)}, which is over its max_score`,
        );
      return tree;
    }
    if (most === "unbounded") throw new Unscorable(`${placeOf(folder)} has no max_score`);
    const whole =
      mode === "sum"
        ? flat(folder, indexes, "sum", most / casesIn(folder).length)
        : flat(folder, indexes, "min", most);
    // Groups may require the samples even where they count only together.
    return { ...whole, requires: isSecret ? [...requires, ...groups.flatMap(requiredBy)] : requires };
  }
  const items = tops.map((folder) => (folder === secret ? treeOf(folder) : flat(folder, indexes, "sum", 0)));
  return { items, mode: "sum", needs: "none" };
}
