/**
 * Points by groups of cases. A group gives an answer's share only if that answer is right on every case in it:
 * a constant or a shortcut is right on many cases, but on no whole group.
 */
import { counted } from "@orecart/messages";
import { PLAIN_GROUP, type Suite } from "../suite/suite.ts";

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

/** `marks` are a grade's. Every figure is in hundredths, and the groups add up to the whole. */
export function pointsOf(
  { groups, cases, answers }: Suite,
  marks: readonly string[] | undefined,
  most: number,
): Points {
  const whole = groups.reduce((sum, { weight }) => sum + weight, 0) || 1;
  let weighed = 0;
  const hundredthsSoFar = () => Math.round((100 * most * weighed) / whole);
  const earned = groups.map(({ name, weight }): GroupPoints => {
    const before = hundredthsSoFar();
    weighed += weight;
    const worth = hundredthsSoFar() - before;
    const own = cases.flatMap(({ group }, index) => (group === name ? index : []));
    const shares = (marks ?? [""]).map((row) => {
      const share = own.filter((index) => row[index] === "1").length / own.length;
      // Cases that nobody grouped have nothing in common, so each counts alone.
      return name === PLAIN_GROUP ? share : Math.floor(share);
    });
    const share = shares.reduce((sum, each) => sum + each) / shares.length;
    const count = (mark: string) => own.filter((index) => marks?.every((row) => row[index] === mark)).length;
    const points = Math.floor(worth * share + 1e-9) / 100;
    const skipped = marks ? count("-") : own.length;
    const right = answers.filter((_, answer) => shares[answer] === 1);
    return { name, points, most: worth / 100, passed: count("1"), skipped, total: own.length, right };
  });
  const points = Math.round(100 * earned.reduce((sum, group) => sum + group.points, 0)) / 100;
  return { points, most, groups: earned };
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
