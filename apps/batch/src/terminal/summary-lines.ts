/** Sections of a command's closing summary: the layout of the files, the leaderboard, and the result of --expect. */
import type { LayoutReport } from "@orecart/classroom/learners";
import { counted, grouped, listed, printable } from "@orecart/messages";
import type { Expectations } from "@orecart/pipeline";
import type { Leaderboard } from "../leaderboard/leaderboard.ts";
import { paint } from "./print.ts";

/** Lines that continue an item of a summary start after the column of labels. */
export const INDENT = " ".repeat(10);
/** How many of the best contestants the summary names. */
const LEADERS_SHOWN = 3;

/** Describes how the files were sorted by person. `people` is a count in words, such as "3 learners". */
export function layoutLines({ layouts, remarks }: LayoutReport, people: string): string[] {
  return [`layout    ${layouts.join(", ")}: ${people}`, ...remarks.map((text) => INDENT + printable(text))];
}

export function leaderboardLines({ file, column, standings, layoutReport }: Leaderboard): string[] {
  const ranked = standings.filter(({ rank }) => rank !== undefined);
  return [
    ...layoutLines(layoutReport, counted(standings.length, "contestant")),
    `ranked    ${grouped(ranked.length)} by ${column}, in ${printable(file)}`,
    ...ranked
      .slice(0, LEADERS_SHOWN)
      .map(({ rank, learner, value }) => `${INDENT}${rank}. ${printable(learner)}: ${value}`),
    ...[...new Set(standings.flatMap(({ reason }) => reason ?? []))].map((reason) => {
      const names = standings.filter((each) => each.reason === reason).map(({ learner }) => learner);
      return `no rank   ${grouped(names.length)}, since ${reason}: ${printable(listed(names))}`;
    }),
  ];
}

export function expectationLines({ outcomes, key }: Expectations): string[] {
  const { yes, no, unlisted, missing } = outcomes;
  const problems = Object.entries({
    differ: no,
    "not in the expected file": unlisted,
    "missing from the inputs": missing,
  });
  return [
    `expected  ${grouped(yes.count)} match`,
    ...problems
      .filter(([, { count }]) => count > 0)
      .map(([label, { count, names }]) => {
        const shown = names.map(printable).join(", ") + (count > names.length ? ", …" : "");
        return `          ${paint("red", `${grouped(count)} ${label}`)}: ${shown}`;
      }),
    ...(yes.count + no.count === 0 && unlisted.count > 0
      ? [`          no name paired up: write them as the ${key} column does, with their folder or archive`]
      : []),
  ];
}
