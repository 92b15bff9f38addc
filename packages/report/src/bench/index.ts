import { type Content, html } from "@orecart/core/puzzle";
import { bytes, counted } from "@orecart/messages";
import { asSentence, type Section } from "../document/document.ts";
import { toHtml } from "../document/html.ts";
import { page } from "../page/page.ts";
import { cards, facts, figure, section } from "../page/parts.ts";
import { inlineSvg } from "../svg/panel.ts";
import { sheet } from "../svg/sheet.ts";
import { BenchCharts, LEAST_BYTES } from "./charts.ts";
import type { BenchResult, WorkloadResult } from "./result.ts";
import {
  describeBusy,
  describeCommit,
  describeInputs,
  describeLoad,
  describeOnlyOwn,
  describeRounds,
  describeWinner,
  memoryOf,
  sweepsOf,
  titleOf,
} from "./summary.ts";
import {
  changeSection,
  detectionSection,
  onlyOwnSection,
  rejectedSection,
  workloadSection,
} from "./tables.ts";

function machineOf({ machine }: BenchResult): string {
  return `Node ${machine.node.replace(/^v/, "")} on ${counted(machine.cores, "core")} of ${machine.cpu}`;
}

function howToRead(report: BenchResult): string {
  const interval = `${Math.round(report.confidence * 100)}% interval across ${describeRounds(report)}`;
  return `A dot is the time for one input and its band the ${interval}. At the right is the ratio to the fastest; ≈ marks no clear difference.`;
}

const card = (content: Content) => html`<div class="card causes">${content}</div>`;

function cardSection(model: Section): Content {
  const { title = "", caption, blocks } = model;
  return blocks.length > 0 && section(title, caption && asSentence(caption), card(toHtml(model)));
}

function folded(model: Section): Content {
  return html`<details><summary>${model.title}</summary>${toHtml(model)}</details>`;
}

function winner(workload: WorkloadResult): Content {
  return html`<div class="card"><p>${describeWinner(workload)}</p>${workload.usage && html`<pre>${workload.usage}</pre>`}</div>`;
}

function hasMemory({ ranked }: WorkloadResult): boolean {
  return ranked.some((entry) => memoryOf(entry) !== undefined);
}

function growth(workloads: WorkloadResult[], charts: BenchCharts): Content {
  return sweepsOf(workloads).map((sweep) => {
    const { name, sizes } = sweep;
    const costs = sizes.some(hasMemory) ? (["time", "memory"] as const) : (["time"] as const);
    const figures = costs.map((cost) => {
      const title = `${name}: ${cost}`;
      return figure(
        title,
        inlineSvg(charts.growth(sweep, cost), title),
        `From ${sizes[0].description} to ${sizes.at(-1)?.description}.`,
      );
    });
    return cards(figures);
  });
}

function method(report: BenchResult): Content {
  const { machine, seed, quick, date, confidence } = report;
  return html`<div class="card">${facts([
    ["Machine", `${machine.cpu}, ${counted(machine.cores, "core")}, ${machine.platform}`],
    ["Load", describeLoad(report) ?? "Not recorded."],
    ["Runtime", `Node ${machine.node}, V8 ${machine.v8}`],
    [
      "Run",
      [date, `seed ${seed}`, quick && "with --quick", describeCommit(report)].filter(Boolean).join(", "),
    ],
    [
      "Answers",
      "Checked before anything is timed. A contender that is wrong, or that remembers answers, is not ranked.",
    ],
    [
      "Times",
      report.rounds === 0
        ? "Nothing was timed."
        : `Each contender runs in ${describeRounds(report)}, fresh, warmed up and interleaved in a seeded order. Intervals are ${Math.round(confidence * 100)}% and taken across processes.`,
    ],
    [
      "Costs",
      "Steps evaluated, keys, states held and memory come from a separate, untimed pass. Memory is what a contender keeps between calls, plus the most that its longest call has in use at once. Garbage is not counted.",
    ],
  ])}</div>`;
}

export function benchPage(report: BenchResult): string {
  const { rejected, detection } = report;
  const charts = new BenchCharts(report);
  const timed = report.workloads.filter(({ ranked }) => ranked.length > 0);
  const headline = headlineOf(report);
  const timeFigures = headline.map((workload) => {
    const { name, unranked } = workload;
    const left = unranked.map(({ contender, status }) => `${contender} (${status})`).join(", ");
    return figure(
      name,
      [
        inlineSvg(charts.times(workload), `Times on ${name}`),
        left && html`<p class="note">Not ranked: ${left}.</p>`,
      ],
      describeInputs(workload),
    );
  });
  const memoryFigures = headline
    .filter(hasMemory)
    .map((workload) =>
      figure(workload.name, inlineSvg(charts.memory(workload), `Time against memory on ${workload.name}`)),
    );

  const body = [
    headline.length > 0 && section("Fastest", undefined, cards(headline.map(winner))),
    cardSection(onlyOwnSection(report)),
    rejected.length > 0 &&
      section(
        "Not ranked",
        "These failed a check, and appear in no ranking.",
        card(toHtml(rejectedSection(rejected))),
      ),
    headline.length > 0 && [
      section("Time", howToRead(report), cards(timeFigures)),
      section(
        "Time against memory",
        `Lower and further left is better. Both axes are logarithmic, and less than ${bytes(LEAST_BYTES)} is drawn as that.`,
        cards(memoryFigures),
      ),
    ],
    timed.some(({ sweep }) => sweep) &&
      section(
        "Growth with size",
        "Both axes are logarithmic, so a power of the size is a straight line.",
        growth(timed, charts),
      ),
    cardSection(changeSection(report)),
    cardSection(detectionSection(detection)),
    report.workloads.length > 0 &&
      section("All figures", undefined, card(report.workloads.map(workloadSection).map(folded))),
    section("Method and machine", undefined, method(report)),
  ];
  return page({
    kind: "benchmark",
    title: titleOf(report),
    lead: `${machineOf(report)}, ${report.date.slice(0, 10)}.`,
    body,
    hasPlainTables: true,
  });
}

/** The workloads that get charts of their own. A sweep's have one together, unless nothing else ran. */
function headlineOf({ workloads }: BenchResult): WorkloadResult[] {
  const timed = workloads.filter(({ ranked }) => ranked.length > 0);
  const single = timed.filter(({ sweep }) => !sweep);
  return single.length > 0 ? single : timed;
}

/** The times alone, as one SVG file with a chart for every workload. */
export function benchSvg(report: BenchResult): string {
  const charts = new BenchCharts(report);
  const timed = report.workloads.filter(({ ranked }) => ranked.length > 0);
  const lines = Math.max(...timed.map(({ ranked }) => ranked.length));
  const panels = timed.map((workload) => ({ ...charts.times(workload, lines), title: captionOf(workload) }));
  const empty = report.workloads.filter((workload) => !timed.includes(workload)).map(({ name }) => name);
  const sentences = [
    `Measured with ${machineOf(report)}, ${report.machine.platform}.`,
    describeBusy(report),
    howToRead(report),
    empty.length > 0 && `Nothing was ranked on ${empty.join(", ")}.`,
    ...describeOnlyOwn(report),
  ];
  return sheet(
    titleOf(report),
    { sentence: sentences.filter(Boolean).join(" "), panels, keys: [] },
    { across: 2, scale: 1 },
  );
}

/** The description too, if one line above a chart has room for it. */
function captionOf({ name, description }: WorkloadResult): string {
  return name.length + description.length <= 50 ? `${name}: ${description}` : name;
}

export type * from "./result.ts";
