import { html, type Markup } from "@orecart/core/puzzle";
import { counted, grouped, shortened } from "@orecart/messages";
import { left, right } from "../document/document.ts";
import { plainTable, section } from "../page/parts.ts";

export type Board = {
  column: string;
  isAscending: boolean;
  standings: {
    rank?: number;
    learner: string;
    learner_id?: string;
    file?: string;
    value?: number | string;
    entries: number;
    refused: number;
    same_as?: string;
  }[];
};

const SHOWN = 100;
const MOST_TEXT = 80;

export function leaderboardSection({ column, isAscending, standings }: Board): Markup {
  const rows = standings.slice(0, SHOWN).map((standing) => {
    const { rank, learner, learner_id, file = "", value = "", entries, refused, same_as } = standing;
    const name = shortened(learner_id ? `${learner} (${learner_id})` : learner, MOST_TEXT);
    const copied = same_as ? `, the same as ${shortened(same_as, MOST_TEXT)}'s` : "";
    const who = html`<b>${rank === undefined ? "–" : `${rank}.`} ${name}</b><br><span class="note">${shortened(file, MOST_TEXT)}${copied}</span>`;
    const shown = typeof value === "number" ? grouped(value) : value;
    return [who, shown, grouped(entries), grouped(refused)];
  });
  const all = counted(standings.length, "contestant");
  const which = standings.length > SHOWN ? `The first ${SHOWN} of ${all}` : all;
  const table = plainTable(
    "Leaderboard",
    [left("contestant"), ...[column, "entries", "refused"].map(right)],
    rows,
  );
  return section(
    "Leaderboard",
    `${which}, by the ${isAscending ? "smallest" : "largest"} ${column} among their entries.`,
    html`<div class="card">${table}</div>`,
  );
}
