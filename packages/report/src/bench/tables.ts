/** A result as the sections that the terminal, Markdown and the page all show. It loads no charting code. */
import { duration, grouped, threeFigures, times, timeUnit } from "@orecart/messages";
import {
  type Block,
  type Column,
  left,
  paragraph,
  right,
  type Section,
  type Text,
} from "../document/document.ts";
import { stepTimeOf } from "./explain-lead.ts";
import type { BenchResult, Change, Detection, Interval, Ranked, Unranked, WorkloadResult } from "./result.ts";
import {
  describeCommit,
  describeGate,
  describeInputs,
  describeLoad,
  describeMemory,
  describeOnlyOwn,
  describeRounds,
  describeWinner,
  FAILING,
  memoryOf,
  type Sweep,
  sweepsOf,
} from "./summary.ts";

export { hasFailed, memoryOf, ONLY_OWN, titleOf } from "./summary.ts";

/** The table of calls is measured on this many mappings, of 2 to the power of `bits` states. */
export const DETECTION = { mappings: 2000, bits: 16 };

const BAR_WIDTH = 12;
const MOST_SHOWN = { rows: 40, columns: 160 };

export function benchSections(result: BenchResult): Section[] {
  const { workloads, detection, rejected } = result;
  const advice = workloads.flatMap((workload): Block[] =>
    workload.usage
      ? [paragraph(describeWinner(workload)), { kind: "code", text: workload.usage, language: "ts" }]
      : [],
  );
  return [
    preamble(result),
    ...workloads.filter(({ sweep, counted }) => counted || !sweep).map(workloadSection),
    ...sweepsOf(workloads.filter(({ counted }) => !counted)).map(sweepSection),
    detectionSection(detection),
    changeSection(result),
    rejectedSection(rejected),
    onlyOwnSection(result),
    { title: "Which to use", blocks: advice },
  ].filter(({ blocks }) => blocks.length > 0);
}

function preamble(result: BenchResult): Section {
  const { machine, seed, confidence } = result;
  const facts = [
    `Node ${machine.node} on ${machine.cpu}, ${machine.cores} cores`,
    `seed ${seed}`,
    describeCommit(result),
  ];
  const method =
    result.rounds === 0
      ? "Nothing was timed. The counts are exact, and are means for one input."
      : `Times are for one input, with ${confidence * 100}% intervals across ${describeRounds(result)} each. Longer bars are faster.`;
  const lines = [`${facts.filter(Boolean).join("; ")}.`, describeLoad(result), method];
  return { blocks: lines.flatMap((line) => (line ? [paragraph(line)] : [])) };
}

/** It leaves out the columns that are empty, and gives no block if there are no rows. */
function table(columns: Column[], rows: Text[][]): Block[] {
  const isUsed = (_: unknown, column: number) => rows.some((row) => row[column] !== "");
  return rows.length > 0
    ? [{ kind: "table", columns: columns.filter(isUsed), rows: rows.map((row) => row.filter(isUsed)) }]
    : [];
}

export function workloadSection(workload: WorkloadResult): Section {
  const columns = [
    left("contender"),
    right("time"),
    left("interval"),
    ...["steps", "keys", "a step", "held", "memory", "kept"].map(right),
    left("speed"),
    left("against the fastest"),
  ];
  const rows = workload.ranked.map((entry) => [
    entry.contender,
    duration(entry.time.estimate),
    durationRange(entry.time),
    count(entry.steps),
    count(entry.keys),
    entry.steps ? duration(stepTimeOf(entry) as number) : "",
    count(entry.held),
    describeMemory(memoryOf(entry)),
    describeMemory(entry.keptBytes),
    bar(1 / entry.ratio.estimate),
    verdict(entry),
  ]);
  return {
    title: workload.name,
    caption: describeInputs(workload),
    blocks: [...table(columns, rows), ...countsTable(workload), ...workload.unranked.flatMap(faultBlocks)],
  };
}

function countsTable({ counted = [] }: WorkloadResult): Block[] {
  return table(
    [left("contender"), ...["steps", "keys", "held"].map(right)],
    counted.map(({ contender, steps, keys, held }) => [contender, ...[steps, keys, held].map(count)]),
  );
}

function verdict(entry: Ranked): string {
  if (entry.verdict === "fastest") return entry.verdict;
  return entry.verdict === "slower" ? ratio(entry.ratio) : `${ratio(entry.ratio)} ${entry.verdict}`;
}

function bar(share: number): string {
  const eighths = Math.max(1, Math.round(share * BAR_WIDTH * 8));
  return "█".repeat(eighths >> 3) + " ▏▎▍▌▋▊▉"[eighths & 7].trim();
}

function sweepSection({ name, sizes }: Sweep): Section {
  const hasSteps = sizes[0].meanSteps !== undefined;
  const contenders = new Set(
    sizes.toReversed().flatMap(({ ranked }) => ranked.map(({ contender }) => contender)),
  );
  const cell = (entry?: Ranked) =>
    entry
      ? [
          duration(entry.time.estimate),
          ...(hasSteps ? [count(entry.held)] : []),
          describeMemory(memoryOf(entry)),
        ]
          .map((part) => part || "?")
          .join(" / ")
      : "";
  const faults = new Map(
    sizes.toReversed().flatMap(({ unranked }) => unranked.map((fault) => [fault.contender, fault])),
  );
  const rows = [...contenders].map((contender) => [
    contender,
    ...sizes.map(({ ranked }) => cell(ranked.find((entry) => entry.contender === contender))),
  ]);
  return {
    title: `sweep of ${name}`,
    caption: !hasSteps
      ? `time / memory, from ${sizes[0].description} to ${sizes.at(-1)?.description}`
      : `time / states held / memory, as runs average ${sizes.map(({ meanSteps }) => count(meanSteps)).join(", then ")} steps`,
    blocks: [
      ...table([left("contender"), ...sizes.map((size) => left(size.name))], rows),
      ...[...faults.values()].flatMap(faultBlocks),
    ],
  };
}

export function detectionSection(detection: Detection[]): Section {
  const columns = [
    left("contender"),
    ...["until detection", "in theory", "with start and length"].map(right),
  ];
  const rows = detection.map(({ strategy, untilRepeat, theory, withStart }) => [
    strategy,
    ...[untilRepeat, theory, withStart].map((calls) => calls?.toFixed(2) ?? ""),
  ]);
  return {
    title: "Calls of next",
    caption: `divided by start + length, on ${count(DETECTION.mappings)} random mappings of 2^${DETECTION.bits} states`,
    blocks: table(columns, rows),
  };
}

export function changeSection(result: BenchResult): Section {
  const { changes = [] } = result;
  const toned = (text: Change["verdict"]): Text =>
    text in FAILING ? { text, tone: "bad" } : text === "improved" ? { text, tone: "good" } : text;
  const rows = changes.map((change) => [
    change.workload,
    change.contender,
    change.ratio ? ratio(change.ratio) : "",
    change.stepRatio ? times(change.stepRatio) : "",
    change.keyRatio ? times(change.keyRatio) : "",
    toned(change.verdict),
  ]);
  const meanings = Object.entries(FAILING)
    .filter(([verdict]) => changes.some((change) => change.verdict === verdict))
    .map(([verdict, meaning]) => paragraph(`${verdict}: ${meaning}`));
  const columns = ["workload", "contender", "time", "steps", "keys", "verdict"].map(left);
  return { ...describeGate(result), blocks: [...table(columns, rows), ...meanings] };
}

export function onlyOwnSection(result: BenchResult): Section {
  return { title: "Partly checked", blocks: describeOnlyOwn(result).map((sentence) => paragraph(sentence)) };
}

export function rejectedSection(rejected: Unranked[]): Section {
  return { title: "Not ranked", blocks: rejected.flatMap(faultBlocks) };
}

function faultBlocks({ contender, status, message, input }: Unranked): Block[] {
  if (status === "does-not-fit") return [paragraph(`${contender}: does not fit`)];
  const said = [`${contender}: `, { text: status, tone: "warn" as const }, `: ${message}`];
  if (!input) return [paragraph(...said)];
  const fits = input.length <= MOST_SHOWN.rows && (input[0]?.length ?? 0) <= MOST_SHOWN.columns;
  return fits
    ? [paragraph(...said), { kind: "code", text: input.join("\n") }]
    : [paragraph(...said, ` (on ${input.length} × ${input[0].length} squares, which --json saves)`)];
}

/** In the unit that `duration` gives the estimate. */
function durationRange({ estimate, low, high }: Interval): string {
  const [, size] = timeUnit(estimate);
  return `${threeFigures(low / size)}–${threeFigures(high / size)}`;
}

/** `2.40× (2.31–2.50)`. */
export function ratio({ estimate, low, high }: Interval): string {
  const shown = (value: number) => (value < 1 ? value.toFixed(2) : threeFigures(value));
  return `${shown(estimate)}× (${shown(low)}–${shown(high)})`;
}

function count(value: number | undefined): string {
  return value === undefined ? "" : grouped(Math.round(value));
}
