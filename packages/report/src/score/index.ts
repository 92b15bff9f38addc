import type { Answer } from "@orecart/core/puzzle";
import { html } from "@orecart/core/puzzle";
import { counted, grouped, percent } from "@orecart/messages";
import { type Bin, type Histogram, histogram } from "../charts/histogram.ts";
import type { Cell, Table } from "../page/data.ts";
import { Gallery, type Illustrator } from "../page/gallery.ts";
import { page } from "../page/page.ts";
import { cards, figure, replayButton, section, type Tile, type Tone, tiles } from "../page/parts.ts";
import { type Problem, problemList } from "../page/problems.ts";
import { scriptWith } from "../page/script.ts";
import { inlineSvg } from "../svg/panel.ts";

export type { Bin, Cell, Histogram, Problem, Tile };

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
  problems: Problem[];
  columns: string[];
  rows: { cells: Cell[]; floor?: readonly string[] }[];
  /** How `rows` were chosen, if they are not all. */
  sampling?: string;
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
  const floors = new Gallery(report.puzzle);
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
    const { picture, sentence } = floors.thumbnail(rows, answer);
    const button = replayButton(floors.add({ name: file, rows, answer }), file);
    return html`<article class="card">${picture}${heading}<p class="note">${sentence}</p>${button}</article>`;
  });

  const table: Table = {
    label: "Results",
    columns,
    group: { column: columns.indexOf("status"), tones: TONES },
    rows: report.rows.map(({ cells, floor }) => ({
      cells,
      floor: floor && floors.add({ name: String(cells[0]), rows: floor }),
    })),
  };
  const opens = table.rows.some((row) => row.floor !== undefined)
    ? ` An underlined name opens its ${noun} in the replay.`
    : "";
  const shown = report.sampling ?? `All ${counted(total, "row")}.`;

  const body = [
    tiles([{ label: "inputs", value: grouped(total) }, ...counts, ...report.totals]),
    charts.length > 0 && cards(charts),
    longest.length > 0 &&
      section("Longest runs", "A loop counts until its first repeated state.", [
        cards(longest, "narrow"),
        floors.keys(),
      ]),
    report.problems.length > 0 &&
      section("Problems", "By cause, commonest first.", problemList(report.problems, TONES)),
    section("Results", shown + opens, html`<div class="card" id="table"></div>`),
  ];
  return page({
    kind: "score report",
    title: report.title,
    lead: report.description,
    body,
    style: report.puzzle.style,
    script: scriptWith({ floors: floors.all, table }, report.puzzle.replay?.script),
  });
}
