import { type Content, html } from "@orecart/core/puzzle";
import { bytes, counted, duration, grouped, times } from "@orecart/messages";
import { page } from "../page/page.ts";
import { cards, facts, figure, plainTable, section } from "../page/parts.ts";
import { inlineSvg } from "../svg/panel.ts";
import { sheet } from "../svg/sheet.ts";
import { BenchCharts, LEAST_BYTES } from "./charts.ts";
import type { BenchResult, Interval, Unranked, WorkloadResult } from "./result.ts";
import {
  describeCommit,
  describeGate,
  describeInputs,
  describeRounds,
  describeWinner,
  FAILING,
  memoryOf,
  sweepsOf,
  titleOf,
} from "./summary.ts";

const MOST_FLOOR_LINES = 24;

function machineOf({ machine }: BenchResult): string {
  return `Node ${machine.node.replace(/^v/, "")} on ${counted(machine.cores, "core")} of ${machine.cpu}`;
}

function howToRead(report: BenchResult): string {
  const interval = `${Math.round(report.confidence * 100)}% interval across ${describeRounds(report)}`;
  return `A dot is the time for one input and its band the ${interval}. At the right is the ratio to the fastest; ≈ marks no clear difference.`;
}

function ranged({ estimate, low, high }: Interval, format: (value: number) => string): Content {
  return html`${format(estimate)} <span class="note">${format(low)} to ${format(high)}</span>`;
}

function fault({ contender, status, message, input }: Unranked): Content {
  const tone = status === "does-not-fit" || status === "skipped" ? "plain" : "bad";
  const shown =
    input &&
    html`<pre>${input.slice(0, MOST_FLOOR_LINES).join("\n")}${input.length > MOST_FLOOR_LINES && "\n…"}</pre>`;
  return html`<div class="note"><b>${contender}</b> <span class="badge ${tone}">${status}</span> ${message}${shown}</div>`;
}

function numbers({ name, ranked, unranked }: WorkloadResult): Content {
  const rows = ranked.map(({ contender, time, ratio, steps, held, ...cost }) => [
    contender,
    ranged(time, duration),
    ranged(ratio, times),
    steps === undefined ? "" : grouped(Math.round(steps)),
    held === undefined ? "" : grouped(held),
    ...[memoryOf(cost), cost.keptBytes].map((size) => (size === undefined ? "" : bytes(size))),
  ]);
  const columns = ["contender", "time", "ratio", "steps evaluated", "states held", "memory", "of that, kept"];
  return html`<details><summary>${name}</summary>${plainTable(name, columns, rows)}${unranked.map(fault)}</details>`;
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
      `Each contender runs in ${describeRounds(report)}, fresh, warmed up and interleaved in a seeded order. Intervals are ${Math.round(confidence * 100)}% and taken across processes.`,
    ],
    [
      "Costs",
      "Steps evaluated, states held and memory come from a separate, untimed pass. Memory is what a contender keeps between calls, plus the most that its longest call adds.",
    ],
  ])}</div>`;
}

export function benchPage(report: BenchResult): string {
  const { rejected, detection, changes } = report;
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
  const card = (content: Content) => html`<div class="card causes">${content}</div>`;
  const changeRows = changes?.map(({ workload, contender, verdict, ratio, stepRatio }) => {
    const tone = verdict in FAILING ? "bad" : verdict === "improved" ? "good" : "plain";
    return [
      workload,
      contender,
      html`<span class="badge ${tone}">${verdict}</span>`,
      ratio && ranged(ratio, times),
      stepRatio && times(stepRatio),
    ];
  });
  const gate = describeGate(report);
  const detectionRows = detection.map(({ strategy, untilRepeat, theory, withStart }) => [
    strategy,
    ...[untilRepeat, theory, withStart].map((calls) => calls?.toFixed(2)),
  ]);

  const body = [
    headline.length > 0 && section("Fastest", undefined, cards(headline.map(winner))),
    rejected.length > 0 &&
      section("Not ranked", "These failed a check, and appear in no ranking.", card(rejected.map(fault))),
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
    changeRows &&
      section(
        gate.title,
        `The ${gate.caption}.`,
        card(plainTable("Changes", ["workload", "contender", "verdict", "time", "steps"], changeRows, 3)),
      ),
    detection.length > 0 &&
      section(
        "Calls of next",
        "On random mappings, divided by the loop's start plus its length.",
        card(
          plainTable(
            "Calls of next",
            ["contender", "until detection", "in theory", "with the start"],
            detectionRows,
          ),
        ),
      ),
    report.workloads.length > 0 && section("All figures", undefined, card(report.workloads.map(numbers))),
    section("Method and machine", undefined, method(report)),
  ];
  return page({
    kind: "benchmark",
    title: titleOf(report),
    lead: `${machineOf(report)}, ${report.date.slice(0, 10)}.`,
    body,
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
  const missing = empty.length > 0 ? ` Nothing was ranked on ${empty.join(", ")}.` : "";
  return sheet(
    titleOf(report),
    { sentence: `${howToRead(report)} ${machineOf(report)}.${missing}`, panels, keys: [] },
    { across: 2, scale: 1 },
  );
}

/** The description too, if one line above a chart has room for it. */
function captionOf({ name, description }: WorkloadResult): string {
  return name.length + description.length <= 50 ? `${name}: ${description}` : name;
}

export type * from "./result.ts";
