/**
 * Points by groups of cases. A group gives an answer's share only if that answer is right on every case in it:
 * a constant or a shortcut is right on many cases, but on no whole group.
 */
import { counted } from "@orecart/messages";
import type { Verdict } from "./grade.ts";
import { scoreOf } from "./suite/score-tree.ts";
import { PLAIN_GROUP, type Suite } from "./suite/suite.ts";

/** `passed` counts the cases with every answer right, and `skipped` those that were not run. */
export type GroupPoints = {
  name: string;
  points: number;
  most: number;
  passed: number;
  skipped: number;
  total: number;
  /** The answers that are right on every case. */
  right: string[];
};
export type Points = { points: number; most: number; groups: GroupPoints[] };

type Marks = readonly string[] | undefined;

/** For each group, the indexes of its cases, the share that each answer earns, and the mean of those. */
function sharesOf({ groups, cases, scoring }: Suite, marks: Marks) {
  const scored = scoring && marks && scoreOf(scoring, (index) => marks[0][index] === "1").parts;
  return groups.map(({ name, weight }) => {
    const own = cases.flatMap(({ group }, index) => (group === name ? index : []));
    const byAnswer = (marks ?? [""]).map((row) => {
      const share = own.filter((index) => row[index] === "1").length / own.length;
      if (scored && weight > 0) return Math.min(1, (scored.get(name) ?? 0) / weight);
      // Cases that nobody grouped have nothing in common, so each counts alone.
      return name === PLAIN_GROUP ? share : Math.floor(share);
    });
    return { name, weight, own, byAnswer, share: sum(byAnswer) / byAnswer.length };
  });
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const totalWeight = ({ groups }: Suite) => sum(groups.map(({ weight }) => weight)) || 1;

/** The share of all the points that a grade's `marks` earn, from 0 to 1. */
export function shareOf(suite: Suite, marks: Marks): number {
  return sum(sharesOf(suite, marks).map(({ weight, share }) => weight * share)) / totalWeight(suite);
}

/** Every figure is in hundredths. Running totals are rounded, and not each group, so the groups add up to the whole. */
export function pointsOf(suite: Suite, marks: Marks, most: number): Points {
  const shares = sharesOf(suite, marks);
  const hundredths = (weight: number) => Math.round((100 * most * weight) / totalWeight(suite) + 1e-9);
  // Rounding must not give full points to a solution that has lost some.
  const ceiling =
    Math.round(100 * most) - Number(shares.some(({ weight, share }) => weight > 0 && share < 1));
  const groups: GroupPoints[] = [];
  let [offered, earned, points] = [0, 0, 0];
  // Taking the full groups first gives each of them exactly its own maximum.
  for (const group of shares.toSorted((a, b) => b.share - a.share)) {
    const { name, weight, own, byAnswer, share } = group;
    const worth = hundredths(offered + weight) - hundredths(offered);
    offered += weight;
    earned += weight * share;
    const gained = Math.min(hundredths(earned), ceiling) - points;
    points += gained;
    const count = (mark: string) => own.filter((index) => marks?.every((row) => row[index] === mark)).length;
    groups[shares.indexOf(group)] = {
      name,
      points: gained / 100,
      most: worth / 100,
      passed: count("1"),
      skipped: marks ? count("-") : own.length,
      total: own.length,
      right: suite.answers.filter(
        (_, answer) => byAnswer[answer] === 1 && own.every((index) => marks?.[answer][index] === "1"),
      ),
    };
  }
  return { points: points / 100, most, groups };
}

/** Why a group has the points that it has. */
export function groupResult({ passed, skipped, total, right }: GroupPoints): string {
  const parts = [
    `${passed} of ${counted(total, "case")} passed`,
    skipped > 0 && `${skipped} not run`,
    passed < total && right.length > 0 && `${right.join(" and ")} right in all`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** A column for each group: its name, made safe for a header and unlike those `taken`. */
export function groupColumns({ groups }: Suite, taken: readonly string[]): string[] {
  const used = new Set(taken.map((column) => column.toLowerCase()));
  return groups.map(({ name }) => {
    let column = name.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]*/gu)?.join("_") ?? "group";
    while (used.has(column.toLowerCase())) column += "_points";
    used.add(column.toLowerCase());
    return column;
  });
}

/** Whether a verdict's points count in the figures for a class. Someone who sent nothing has earned no zero. */
export const countsForClass = (verdict: Verdict) => verdict !== "no-submission";
