/** A problem package's rules for its score: a tree of groups, each of which adds up the results of its items. */

export type ScoreTree = {
  /** The suite's group that this stands for. Without one, each of its items says which group it is in. */
  group?: string;
  /** A case is given by its index in the suite. They are judged in this order. */
  items: (ScoredCase | ScoreTree)[];
  /** With `last`, the verdict and the score are those of the last item that was judged. */
  mode: "sum" | "avg" | "min" | "max" | "last";
  /** Which of its items must be accepted for it to be. A tree that is not accepted scores 0. */
  needs: "all" | "any" | "none";
  /** Whether the first item that is not accepted ends it. */
  breaks?: boolean;
  /** The cases that must all be passed for it to be judged at all. */
  requires?: number[];
};

export type ScoredCase = { index: number; group: string; accepted: number; rejected: number };

/** `parts` says how much of the score comes from each of the suite's groups. */
export type Scored = { isAccepted: boolean; score: number; parts: Map<string, number> };

type HasPassed = (index: number) => boolean;

export function scoreOf(item: ScoredCase | ScoreTree, hasPassed: HasPassed): Scored {
  if ("index" in item) {
    const isAccepted = hasPassed(item.index);
    const score = isAccepted ? item.accepted : item.rejected;
    return { isAccepted, score, parts: new Map([[item.group, score]]) };
  }
  const { group, items, mode, needs, breaks, requires = [] } = item;
  const results: Scored[] = [];
  for (const each of requires.every(hasPassed) ? items : []) {
    results.push(scoreOf(each, hasPassed));
    if (breaks && !results[results.length - 1].isAccepted) break;
  }
  const counted = mode === "last" ? results.slice(-1) : results;
  const accepted = counted.filter(({ isAccepted }) => isAccepted).length;
  if (counted.length === 0 || accepted < { all: counted.length, any: 1, none: 0 }[needs])
    return { isAccepted: false, score: 0, parts: new Map() };

  const divisor = mode === "avg" ? counted.length : 1;
  const score = counted.map((each) => each.score).reduce(COMBINE[mode]) / divisor;
  const parts = new Map<string, number>();
  for (const [name, part] of counted.flatMap((each) => [...each.parts]))
    parts.set(name, (parts.get(name) ?? 0) + part / divisor);
  return { isAccepted: true, score, parts: group === undefined ? parts : new Map([[group, score]]) };
}

const add = (a: number, b: number) => a + b;
const COMBINE: Record<ScoreTree["mode"], (a: number, b: number) => number> = {
  sum: add,
  avg: add,
  last: add,
  min: (a, b) => Math.min(a, b),
  max: (a, b) => Math.max(a, b),
};

/** The cases whose results can no longer change the score, once `hasFailed` says which are known to have failed. */
export function casesThatCannotCount(tree: ScoreTree, hasFailed: (index: number) => boolean): number[] {
  // Passing more cases never gets a tree rejected, so one that is rejected even then is sure to be.
  const isRejected = (item: ScoredCase | ScoreTree) =>
    !scoreOf(item, (index) => !hasFailed(index)).isAccepted;
  if (isRejected(tree)) return casesOf(tree);
  const end = tree.breaks ? tree.items.findIndex(isRejected) : -1;
  return tree.items.flatMap((item, at) => {
    if (end >= 0 && at > end) return casesOf(item);
    return "index" in item ? [] : casesThatCannotCount(item, hasFailed);
  });
}

export function casesOf(item: ScoredCase | ScoreTree): number[] {
  return "index" in item ? [item.index] : item.items.flatMap(casesOf);
}
