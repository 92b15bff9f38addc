import { type Answer, html } from "@orecart/core/puzzle";
import { counted, grouped, percent } from "@orecart/messages";
import { type Bin, type Histogram, histogram } from "../charts/histogram.ts";
import type { Cell, Input, Table } from "../page/data.ts";
import { Gallery, type Illustrator } from "../page/gallery.ts";
import { page } from "../page/page.ts";
import { cards, figure, replayButton, section, type Tile, type Tone, tiles } from "../page/parts.ts";
import { type Problem, problemList } from "../page/problems.ts";
import { scripted } from "../page/script.ts";
import { inlineSvg } from "../svg/panel.ts";
import { type Board, leaderboardSection } from "./leaderboard.ts";

export type { Bin, Board, Cell, Histogram, Input, Problem, Tile };

export type ScoreReport = {
  puzzle: Illustrator;
  title: string;
  /** The puzzle and the options that shaped the answers. */
  description: string;
  /** Exact, whatever `rows` leaves out. */
  statuses: Record<string, number>;
  /** The puzzle's own totals. */
  totals: Tile[];
  histograms: Histogram[];
  /** An input too large to keep has no `rows`. */
  longest: { file: string; steps: number; answer: Answer; rows?: readonly string[] }[];
  /** What a run's length counts. */
  longestNote?: string;
  leaderboard?: Board;
  problems: Problem[];
  columns: string[];
  /** `cause` is an index into `problems`. */
  rows: { cells: Cell[]; input?: Input; cause?: number }[];
  /** How `rows` were chosen, if they are not all. */
  sampling?: string;
  /** How many they leave out. */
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
  const { statuses, columns } = report;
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
      return html`<article class="card">${heading}<p class="note">This page does not hold its ${noun}; <code>orecart show</code> draws it.</p></article>`;
    const { picture, sentence } = gallery.thumbnail(rows, answer);
    const button = replayButton(gallery.add({ name: file, rows, answer }), file);
    return html`<article class="card">${picture}${heading}<p class="note">${sentence}</p>${button}</article>`;
  });

  const table: Table = {
    label: "Results",
    columns,
    group: { column: columns.indexOf("status"), tones: TONES },
    causes: { label: "cause", names: report.problems.map(({ cause }) => cause) },
    rows: report.rows.map((row) => ({ ...row, input: row.input && gallery.add(row.input) })),
    leftOut:
      report.leftOut > 0
        ? `This page leaves out ${counted(report.leftOut, "row")}. The run's output has them all, and "orecart show NAME", with this run's puzzle and its flags, draws any one.`
        : undefined,
  };
  const opens = table.rows.some((row) => row.input !== undefined)
    ? ` An underlined name opens its ${noun} in the replay.`
    : "";
  const shown = report.sampling ?? `All ${counted(total, "row")}.`;

  const body = [
    tiles([{ label: "inputs", value: grouped(total) }, ...counts, ...report.totals]),
    report.leaderboard && leaderboardSection(report.leaderboard),
    charts.length > 0 && cards(charts),
    longest.length > 0 &&
      section("Longest runs", report.longestNote, [cards(longest, "narrow"), gallery.keys()]),
    report.problems.length > 0 &&
      section("Problems", "By cause, commonest first.", problemList(report.problems, table)),
    section("Results", shown + opens, html`<div class="card" id="table"></div>`),
  ];
  return page({
    kind: "score report",
    title: report.title,
    lead: report.description,
    body,
    ...scripted(report.puzzle, gallery.inputs, table),
  });
}
