import { type Content, html } from "@orecart/core/puzzle";
import { bytes, counted, duration, grouped, times } from "@orecart/messages";
import { page } from "../page/page.ts";
import { cards, facts, figure, plainTable, section } from "../page/parts.ts";
import { inlineSvg } from "../svg/panel.ts";
import { sheet } from "../svg/sheet.ts";
import { BenchCharts, LEAST_BYTES } from "./charts.ts";
import type { BenchResult, Interval, Unranked, WorkloadResult } from "./result.ts";

export type { BenchResult };

const TITLE = "Loop detection compared";
const MOST_FLOOR_LINES = 24;

function machineOf({ machine }: BenchResult): string {
  return `Node ${machine.node.replace(/^v/, "")} on ${counted(machine.cores, "core")} of ${machine.cpu}`;
}

function howToRead({ confidence, rounds }: BenchResult): string {
  const interval = `${Math.round(confidence * 100)}% interval across ${counted(rounds, "process", "processes")}`;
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
  const rows = ranked.map(({ contender, time, ratio, steps, held, peakBytes }) => [
    contender,
    ranged(time, duration),
    ranged(ratio, times),
    steps === undefined ? "" : grouped(Math.round(steps)),
    held === undefined ? "" : grouped(held),
    bytes(peakBytes),
  ]);
  const columns = ["contender", "time", "ratio", "steps evaluated", "states held", "peak memory"];
  return html`<details><summary>${name}</summary>${plainTable(name, columns, rows)}${unranked.map(fault)}</details>`;
}

function growth(workloads: WorkloadResult[], charts: BenchCharts): Content {
  const names = new Set(workloads.flatMap(({ sweep }) => sweep?.name ?? []));
  return [...names].map((name) => {
    const sweep = workloads
      .filter((workload) => workload.sweep?.name === name)
      .sort((a, b) => (a.sweep?.size ?? 0) - (b.sweep?.size ?? 0));
    const figures = (["time", "memory"] as const).map((cost) => {
      const title = `${name}: ${cost}`;
      return figure(
        title,
        inlineSvg(charts.growth(sweep, cost), title),
        `From ${sweep[0].description} to ${sweep.at(-1)?.description}.`,
      );
    });
    return cards(figures);
  });
}

function method(report: BenchResult): Content {
  const { machine, rounds, seed, quick, date, confidence } = report;
  return html`<div class="card">${facts([
    ["Machine", `${machine.cpu}, ${counted(machine.cores, "core")}, ${machine.platform}`],
    ["Runtime", `Node ${machine.node}, V8 ${machine.v8}`],
    ["Run", `${date}, seed ${seed}${quick ? ", with --quick" : ""}`],
    ["Answers", "Checked before anything is timed. A contender that is wrong is not ranked."],
    [
      "Times",
      `Each contender runs in ${counted(rounds, "fresh, warmed-up process", "fresh, warmed-up processes")}, interleaved in a seeded order. Intervals are ${Math.round(confidence * 100)}% and taken across processes.`,
    ],
    ["Costs", "Steps evaluated, states held and peak memory come from a separate, untimed pass."],
  ])}</div>`;
}

export function benchPage(report: BenchResult): string {
  const { rejected, detection, changes } = report;
  const charts = new BenchCharts(report);
  const timed = report.workloads.filter(({ ranked }) => ranked.length > 0);
  const headline = headlineOf(report);
  const timeFigures = headline.map((workload) => {
    const { name, description, inputs, meanSteps, unranked } = workload;
    const left = unranked.map(({ contender, status }) => `${contender} (${status})`).join(", ");
    const note = `${description} (${counted(inputs, "input")}, ${counted(Math.round(meanSteps), "step")} on average)`;
    return figure(
      name,
      [
        inlineSvg(charts.times(workload), `Times on ${name}`),
        left && html`<p class="note">Not ranked: ${left}.</p>`,
      ],
      note,
    );
  });
  const memoryFigures = headline.map((workload) =>
    figure(workload.name, inlineSvg(charts.memory(workload), `Time against memory on ${workload.name}`)),
  );
  const card = (content: Content) => html`<div class="card causes">${content}</div>`;
  const changeRows = changes?.map(({ workload, contender, verdict, ratio }) => {
    const tone = { regressed: "bad", improved: "good", "no clear change": "plain" }[verdict];
    return [workload, contender, html`<span class="badge ${tone}">${verdict}</span>`, ranged(ratio, times)];
  });
  const detectionRows = detection.map(({ strategy, untilRepeat, theory, withStart }) => [
    strategy,
    ...[untilRepeat, theory, withStart].map((calls) => calls?.toFixed(2)),
  ]);

  const body = [
    rejected.length > 0 &&
      section("Not ranked", "These variants failed before any timing.", card(rejected.map(fault))),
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
        "Against the baseline",
        "Time now over time then, with a 99% interval.",
        card(plainTable("Changes", ["workload", "contender", "verdict", "ratio"], changeRows, 3)),
      ),
    detection.length > 0 &&
      section(
        "Calls of next",
        "On random mappings, divided by the loop's start plus its length.",
        card(
          plainTable(
            "Calls of next",
            ["strategy", "until detection", "in theory", "with the start"],
            detectionRows,
          ),
        ),
      ),
    report.workloads.length > 0 && section("All figures", undefined, card(report.workloads.map(numbers))),
    section("Method and machine", undefined, method(report)),
  ];
  return page({
    kind: "benchmark",
    title: TITLE,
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

/** The times alone, as one SVG file. */
export function benchSvg(report: BenchResult): string {
  const charts = new BenchCharts(report);
  const headline = headlineOf(report);
  const lines = Math.max(...headline.map(({ ranked }) => ranked.length));
  const panels = headline.map((workload) => ({
    ...charts.times(workload, lines),
    title: captionOf(workload),
  }));
  return sheet(
    TITLE,
    { sentence: `${howToRead(report)} ${machineOf(report)}.`, panels, keys: [] },
    { across: 2, scale: 1 },
  );
}

/** The description too, if one line above a chart has room for it. */
function captionOf({ name, description }: WorkloadResult): string {
  return name.length + description.length <= 50 ? `${name}: ${description}` : name;
}

export type * from "./result.ts";
