import { html, type Markup } from "@orecart/core/puzzle";
import { counted, shortened } from "@orecart/messages";
import { embeddedJson, type ReplayInput, type Table } from "../page/data.ts";
import type { Gallery } from "../page/gallery.ts";
import { section, tableCard } from "../page/parts.ts";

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
    /** Why there is no rank. */
    reason?: string;
    /** The best entry, if it can be replayed. */
    input?: ReplayInput;
  }[];
};

/** The best entries that a page holds may take this many characters. They are added from the top down. */
const MOST_INPUT_CHARACTERS = 2_000_000;
const MOST_TEXT = 300;

export function leaderboardTable({ column, standings }: Board, gallery: Gallery): Table {
  let room = MOST_INPUT_CHARACTERS;
  const text = (value: string | undefined) => (value === undefined ? null : shortened(value, MOST_TEXT));
  const hasUnranked = standings.some(({ reason }) => reason);
  const rows = standings.map((standing) => {
    const {
      rank = null,
      learner,
      learner_id,
      file,
      value = null,
      entries,
      refused,
      same_as,
      input,
    } = standing;
    const name = learner_id ? `${learner} (${learner_id})` : learner;
    room -= input ? embeddedJson(input).length : 0;
    return {
      cells: [
        rank,
        text(name),
        value,
        text(file),
        entries,
        refused,
        text(same_as),
        ...(hasUnranked ? [text(standing.reason)] : []),
      ],
      input: input && room >= 0 ? gallery.add(input) : undefined,
    };
  });
  const columns = ["rank", "contestant", `best ${column}`, "best entry", "entries", "refused", "same as"];
  if (hasUnranked) columns.push("why no rank");
  return { name: "board", label: "Leaderboard", columns, opens: columns.indexOf("best entry"), rows };
}

export function leaderboardSection({ column, isAscending, standings }: Board, table: Table): Markup {
  const all = counted(standings.length, "contestant");
  const opens =
    table.rows.some(({ input }) => input !== undefined) && " An underlined entry opens in the replay.";
  return section(
    "Leaderboard",
    html`${all}, by the ${isAscending ? "smallest" : "largest"} ${column} among their entries.${opens}`,
    tableCard(table),
  );
}
