import type { LayoutReport } from "@orecart/judge/learners";
import { counted, grouped, printable } from "@orecart/messages";
import type { Leaderboard } from "../leaderboard/leaderboard.ts";

const INDENT = " ".repeat(10);
const PODIUM = 3;

/** `people` is how many were found, in words. */
export function layoutLines({ layouts, remarks }: LayoutReport, people: string): string[] {
  return [`layout    ${layouts.join(", ")}: ${people}`, ...remarks.map((text) => INDENT + printable(text))];
}

export function leaderboardLines({ file, column, standings, layoutReport }: Leaderboard): string[] {
  const ranked = standings.filter(({ rank }) => rank !== undefined);
  return [
    ...layoutLines(layoutReport, counted(standings.length, "contestant")),
    `ranked    ${grouped(ranked.length)} by ${column}, in ${printable(file)}`,
    ...ranked
      .slice(0, PODIUM)
      .map(({ rank, learner, value }) => `${INDENT}${rank}. ${printable(learner)}: ${value}`),
  ];
}
