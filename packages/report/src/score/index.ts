import { type Answer, html, type Markup } from "@orecart/core/puzzle";
import { counted, grouped, percent } from "@orecart/messages";
import { type Bin, type Histogram, histogram } from "../charts/histogram.ts";
import type { Cell, ReplayInput, Table } from "../page/data.ts";
import { showCommand } from "../page/flags.ts";
import { Gallery, type Illustrator, styleAndScript } from "../page/gallery.ts";
import { page } from "../page/page.ts";
import {
  cards,
  causeButton,
  figure,
  replayButton,
  section,
  type Tile,
  type Tone,
  tableCard,
  tiles,
} from "../page/parts.ts";
import { inlineSvg } from "../svg/panel.ts";
import { type Board, leaderboardSection, leaderboardTable } from "./leaderboard.ts";

export type { Bin, Board, Cell, Histogram, ReplayInput, Tile };

export type ScoreReport = {
  puzzle: Illustrator;
  title: string;
  /** A line that names the puzzle and the options that affected the answers. */
  description: string;
  /** The number of inputs with each status. It covers the whole run, even if `rows` is only a sample. */
  statuses: Record<string, number>;
  /** The puzzle's own totals. */
  totals: Tile[];
  histograms: Histogram[];
  /** The inputs with the longest runs. One that was too large to keep has no `rows`. */
  longest: { file: string; steps: number; answer: Answer; rows?: readonly string[] }[];
  /** A sentence that says what the length of a run counts. */
  longestNote?: string;
  leaderboard?: Board;
  problems: CauseGroup[];
  columns: string[];
  /** The table's rows. In each, `cause` is an index into `problems`, and `isDrawable` says that `orecart show` can draw it. */
  rows: { cells: Cell[]; input?: ReplayInput; cause?: number; isDrawable?: boolean }[];
  /** The flags that `orecart show` needs to draw one of the inputs. */
  showFlags?: string;
  /** If `rows` is only a sample, a sentence that says how it was chosen. */
  sampling?: string;
  /** The number of the run's rows that are not in `rows`. */
  leftOut: number;
};

const TONES: Record<string, Tone> = {
  ok: "good",
  invalid: "bad",
  unreadable: "bad",
  undecided: "warn",
  mismatch: "warn",
};
const COLOURS = ["var(--blue)", "var(--teal)", "var(--pink)"];

export function scorePage(report: ScoreReport): string {
  const { statuses, columns, showFlags = "" } = report;
  const { noun } = report.puzzle;
  const total = Object.values(statuses).reduce((sum, count) => sum + count, 0);
  const gallery = new Gallery(report.puzzle);
  const counts = Object.entries(statuses)
    .filter(([, count]) => count > 0)
    .map(([label, count]) => ({
      label,
      value: grouped(count),
      note: percent(count, total),
      tone: TONES[label],
    }));
  const charts = report.histograms
    .filter(({ bins }) => bins.length > 0)
    .map((each, index) =>
      figure(
        each.title,
        inlineSvg(histogram(each, COLOURS[index % COLOURS.length]), `Histogram: ${each.title}`),
        each.note,
      ),
    );

  const longest = report.longest.map(({ file, steps, answer, rows }) => {
    const heading = html`<div><h3>${counted(steps, "step")}</h3><p>${file}</p></div>`;
    if (!rows)
      return html`<article class="card">${heading}<p class="note">This page does not hold its ${noun}; <code>${showCommand(file, showFlags)}</code> draws it.</p></article>`;
    const { picture, sentence } = gallery.thumbnail(rows, answer);
    const button = replayButton(gallery.add({ name: file, rows, answer }), file);
    return html`<article class="card">${picture}${heading}<p class="note">${sentence}</p>${button}</article>`;
  });

  const { leaderboard } = report;
  const board = leaderboard && leaderboardTable(leaderboard, gallery);
  const table: Table = {
    name: "table",
    label: "Results",
    columns,
    group: { column: columns.indexOf("status"), tones: TONES },
    causes: { label: "cause", names: report.problems.map(({ cause }) => cause), areMessages: true },
    rows: report.rows.map(({ isDrawable, ...row }) => {
      const input = row.input && gallery.add(row.input);
      const needsShow = (isDrawable && report.puzzle.replay && input === undefined) || undefined;
      return { ...row, input, needsShow };
    }),
    showFlags,
    leftOut:
      report.leftOut > 0
        ? `This page leaves out ${counted(report.leftOut, "row")}. The run's output has them all, and "${showCommand("NAME", showFlags)}" draws any one.`
        : undefined,
  };
  const opens = table.rows.some((row) => row.input !== undefined)
    ? ` An underlined name opens its ${noun} in the replay.`
    : "";
  const missing = report.rows.length + report.leftOut - total;
  const shown =
    (report.sampling ?? `All ${counted(report.rows.length, "row")}.`) +
    (missing > 0
      ? ` Besides the inputs, the run has ${counted(missing, "row")} for what was expected but not found.`
      : "");

  const body = [
    tiles([{ label: "inputs", value: grouped(total) }, ...counts, ...report.totals]),
    board && leaderboardSection(leaderboard, board),
    charts.length > 0 && cards(charts),
    longest.length > 0 &&
      section("Longest runs", report.longestNote, [cards(longest, "narrow"), gallery.keys()]),
    report.problems.length > 0 &&
      section("Problems", "By cause, commonest first.", problemList(report.problems, table)),
    section("Results", shown + opens, tableCard(table)),
  ];
  return page({
    kind: "score report",
    title: report.title,
    lead: report.description,
    body,
    ...styleAndScript(report.puzzle, gallery.inputs, board ? [board, table] : [table]),
  });
}

export type CauseGroup = {
  status: string;
  cause: string;
  count: number;
  examples: { file: string; message: string }[];
};

/** Lists the problems, commonest first. They must be given in the same order as the table's causes. */
function problemList(problems: CauseGroup[], { rows }: Table): Markup {
  const commonestFirst = [...problems.entries()].sort(([, a], [, b]) => b.count - a.count);
  const item = ([index, { status, cause, count, examples }]: [number, CauseGroup], place: number) => {
    const held = rows.filter((row) => row.cause === index).length;
    const more = count > examples.length && `and ${grouped(count - examples.length)} more. `;
    const list = held < count ? `List the ${grouped(held)} that this page holds` : "List them in the table";
    return html`<details ${place === 0 && "open"}><summary><b>${grouped(count)}</b> <span class="badge ${TONES[status]}">${status}</span> ${cause}</summary>
      <ul>${examples.map(({ file, message }) => html`<li>${file} <span class="note">${message}</span></li>`)}</ul>
      <p class="note">${more}${causeButton(index, list)}</p></details>`;
  };
  return html`<div class="card causes">${commonestFirst.map(item)}</div>`;
}
