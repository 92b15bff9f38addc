/** The results as headings, tables and notes, which the terminal and Markdown each dress in their own way. */

import { duration, times } from "@orecart/messages";
import type { BenchResult, Detection, Ranked, Unranked, WorkloadResult } from "@orecart/report/bench";
import {
  describeCommit,
  describeGate,
  describeInputs,
  describeRounds,
  describeWinner,
  FAILING,
  memoryOf,
  type Sweep,
  sweepsOf,
} from "@orecart/report/bench-summary";
import { DETECTION_BITS, DETECTION_MAPPINGS } from "../workloads/generated.ts";
import { count, durationRange, memory, ratio } from "./units.ts";

export type Note = { text: string; block?: string[]; isPlain?: boolean };
export type Column = { name: string; align: "left" | "right" };
export type Section = { title: string; caption?: string; columns: Column[]; rows: string[][]; notes: Note[] };

const BAR_WIDTH = 12;
const MOST_SHOWN = { rows: 40, columns: 160 };

const left = (name: string): Column => ({ name, align: "left" });
const right = (name: string): Column => ({ name, align: "right" });

export function preamble(result: BenchResult): string[] {
  const { machine, seed, confidence } = result;
  const facts = [
    `Node ${machine.node} on ${machine.cpu}, ${machine.cores} cores`,
    `seed ${seed}`,
    describeCommit(result),
  ];
  return [
    `${facts.filter(Boolean).join("; ")}.`,
    `Times are for one input, with ${confidence * 100}% intervals across ${describeRounds(result)} each. Longer bars are faster.`,
  ];
}

export function sections(result: BenchResult): Section[] {
  const { workloads, detection, rejected } = result;
  const advice = workloads.flatMap((workload) =>
    workload.usage ? [{ text: describeWinner(workload), block: [workload.usage], isPlain: true }] : [],
  );
  return [
    ...workloads.filter(({ sweep }) => !sweep).map(workloadSection),
    ...sweepsOf(workloads).map(sweepSection),
    detectionSection(detection),
    changeSection(result),
    { title: "Not ranked", columns: [], rows: [], notes: rejected.map(faultNote) },
    { title: "Which to use", columns: [], rows: [], notes: advice },
  ]
    .filter(({ rows, notes }) => rows.length + notes.length > 0)
    .map(withoutEmptyColumns);
}

function withoutEmptyColumns(section: Section): Section {
  const isUsed = (_: unknown, column: number) => section.rows.some((row) => row[column] !== "");
  return {
    ...section,
    columns: section.columns.filter(isUsed),
    rows: section.rows.map((row) => row.filter(isUsed)),
  };
}

function workloadSection(workload: WorkloadResult): Section {
  return {
    title: workload.name,
    caption: describeInputs(workload),
    columns: [
      left("contender"),
      right("time"),
      left("interval"),
      ...["steps", "held", "memory", "kept"].map(right),
      left("speed"),
      left("against the fastest"),
    ],
    rows: workload.ranked.map((entry) => [
      entry.contender,
      duration(entry.time.estimate),
      durationRange(entry.time),
      count(entry.steps),
      count(entry.held),
      memory(memoryOf(entry)),
      memory(entry.keptBytes),
      bar(1 / entry.ratio.estimate),
      verdict(entry),
    ]),
    notes: workload.unranked.map(faultNote),
  };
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
      ? [duration(entry.time.estimate), ...(hasSteps ? [count(entry.held)] : []), memory(memoryOf(entry))]
          .map((part) => part || "?")
          .join(" / ")
      : "";
  const faults = new Map(
    sizes.toReversed().flatMap(({ unranked }) => unranked.map((fault) => [fault.contender, fault])),
  );
  return {
    title: `sweep of ${name}`,
    caption: !hasSteps
      ? `time / memory, from ${sizes[0].description} to ${sizes.at(-1)?.description}`
      : `time / states held / memory, as runs average ${sizes.map(({ meanSteps }) => count(meanSteps)).join(", then ")} steps`,
    columns: [left("contender"), ...sizes.map((size) => left(size.name))],
    rows: [...contenders].map((contender) => [
      contender,
      ...sizes.map(({ ranked }) => cell(ranked.find((entry) => entry.contender === contender))),
    ]),
    notes: [...faults.values()].map(faultNote),
  };
}

function detectionSection(detection: Detection[]): Section {
  return {
    title: "Calls of next",
    caption: `divided by start + length, on ${count(DETECTION_MAPPINGS)} random mappings of 2^${DETECTION_BITS} states`,
    columns: [
      left("contender"),
      right("until detection"),
      right("in theory"),
      right("with start and length"),
    ],
    rows: detection.map(({ strategy, untilRepeat, theory, withStart }) => [
      strategy,
      ...[untilRepeat, theory, withStart].map((calls) => calls?.toFixed(2) ?? ""),
    ]),
    notes: [],
  };
}

function changeSection(result: BenchResult): Section {
  const { changes = [] } = result;
  return {
    ...describeGate(result),
    columns: ["workload", "contender", "time", "steps", "verdict"].map(left),
    rows: changes.map((change) => [
      change.workload,
      change.contender,
      change.ratio ? ratio(change.ratio) : "",
      change.stepRatio ? times(change.stepRatio) : "",
      change.verdict,
    ]),
    notes: Object.entries(FAILING)
      .filter(([verdict]) => changes.some((change) => change.verdict === verdict))
      .map(([verdict, meaning]) => ({ text: `${verdict}: ${meaning}` })),
  };
}

function faultNote({ contender, status, message, input }: Unranked): Note {
  if (status === "does-not-fit") return { text: `${contender}: does not fit` };
  const text = `${contender}: ${status}: ${message}`;
  if (!input) return { text };
  const fits = input.length <= MOST_SHOWN.rows && (input[0]?.length ?? 0) <= MOST_SHOWN.columns;
  return fits
    ? { text, block: input }
    : { text: `${text} (on ${input.length} × ${input[0].length} squares, which --json saves)` };
}
