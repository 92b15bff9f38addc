import { html, type Markup } from "@orecart/core/puzzle";
import { counted, grouped } from "@orecart/messages";
import { figure, type Tile } from "../page/parts.ts";
import type { ClassPoints } from "./data.ts";

const hundredths = (value: number) => grouped(Math.round(100 * value) / 100);

export function meanTile({ graded, groups }: ClassPoints): Tile {
  const sum = (key: "points" | "most") => groups.reduce((all, group) => all + group[key], 0);
  return {
    label: "mean points",
    value: hundredths(sum("points") / graded),
    note: `of ${hundredths(sum("most"))}`,
  };
}

/** Each bar is the share of its group's points that the class earned. */
export function pointsFigure({ graded, groups }: ClassPoints): Markup {
  const lines = groups.map(({ name, points, most, full }) => {
    const share = most === 0 ? 0 : points / graded / most;
    return html`<li><span>${name} <span class="note">${most > 0 && `(${grouped(full)} with full points)`}</span></span>
      <span class="number"><b>${hundredths(points / graded)}</b> <span class="note">of ${hundredths(most)}</span></span>
      <span class="track"><span class="bar" style="width:${(100 * share).toFixed(1)}%"></span></span></li>`;
  });
  const note = `The mean of the ${counted(graded, "submission")} that had code which the judge could grade.`;
  return figure("Points by group", html`<ul class="bars">${lines}</ul>`, note);
}
