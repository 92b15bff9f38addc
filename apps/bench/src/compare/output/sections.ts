/** The results as headings, tables and notes, which the terminal and Markdown each dress in their own way. */

import { duration } from "@orecart/messages";
import type { BenchResult, Change, Detection, Ranked, Unranked, WorkloadResult } from "@orecart/report/bench";
import { DETECTION_BITS, DETECTION_MAPPINGS } from "../detection.ts";
import { count, durationRange, memory, ratio } from "./units.ts";

export type Note = { text: string; block?: string[] };
export type Column = { name: string; align: "left" | "right" };
export type Section = { title: string; caption?: string; columns: Column[]; rows: string[][]; notes: Note[] };

const BAR_WIDTH = 12;
const MOST_SHOWN = { rows: 40, columns: 160 };

const left = (name: string): Column => ({ name, align: "left" });
const right = (name: string): Column => ({ name, align: "right" });

export function preamble({ machine, seed, rounds, confidence }: BenchResult): string[] {
  return [
    `Node ${machine.node} on ${machine.cpu}, ${machine.cores} cores; seed ${seed}.`,
    `Times are for one input, with ${confidence * 100}% intervals across ${rounds} processes each. Longer bars are faster.`,
  ];
}

export function sections({ workloads, detection, changes, rejected }: BenchResult): Section[] {
  const sweeps = new Set(workloads.flatMap(({ sweep }) => (sweep ? [sweep.name] : [])));
  return [
    ...workloads.filter(({ sweep }) => !sweep).map(workloadSection),
    ...[...sweeps].map((name) =>
      sweepSection(
        name,
        workloads.filter(({ sweep }) => sweep?.name === name),
      ),
    ),
    detectionSection(detection),
    changeSection(changes ?? []),
    { title: "Not ranked", columns: [], rows: [], notes: rejected.map(faultNote) },
  ].filter(({ rows, notes }) => rows.length + notes.length > 0);
}

function workloadSection({
  name,
  description,
  inputs,
  meanSteps,
  ranked,
  unranked,
}: WorkloadResult): Section {
  return {
    title: name,
    caption: `${description} (${count(inputs)}, averaging ${count(meanSteps)} steps)`,
    columns: [
      left("contender"),
      right("time"),
      left("interval"),
      right("steps"),
      right("held"),
      right("memory"),
      left("speed"),
      left("against the fastest"),
    ],
    rows: ranked.map((entry) => [
      entry.contender,
      duration(entry.time.estimate),
      durationRange(entry.time),
      count(entry.steps),
      count(entry.held),
      memory(entry.peakBytes),
      bar(1 / entry.ratio.estimate),
      verdict(entry),
    ]),
    notes: unranked.map(faultNote),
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

function sweepSection(name: string, sizes: WorkloadResult[]): Section {
  const contenders = new Set(
    sizes.toReversed().flatMap(({ ranked }) => ranked.map(({ contender }) => contender)),
  );
  const cell = (entry?: Ranked) =>
    entry
      ? [duration(entry.time.estimate), count(entry.held) || "?", memory(entry.peakBytes)].join(" / ")
      : "";
  const faults = new Map(
    sizes.toReversed().flatMap(({ unranked }) => unranked.map((fault) => [fault.contender, fault])),
  );
  return {
    title: `sweep of ${name}`,
    caption: `time / states held / memory, as runs average ${sizes.map(({ meanSteps }) => count(meanSteps)).join(", then ")} steps`,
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
    columns: [left("strategy"), right("until detection"), right("in theory"), right("with start and length")],
    rows: detection.map(({ strategy, untilRepeat, theory, withStart }) => [
      strategy,
      ...[untilRepeat, theory, withStart].map((calls) => calls?.toFixed(2) ?? ""),
    ]),
    notes: [],
  };
}

function changeSection(changes: Change[]): Section {
  return {
    title: "Against the baseline",
    caption: "time now over time then, with 99% intervals",
    columns: [left("workload"), left("contender"), left("ratio"), left("verdict")],
    rows: changes.map((change) => [change.workload, change.contender, ratio(change.ratio), change.verdict]),
    notes: [],
  };
}

function faultNote({ contender, status, message, input }: Unranked): Note {
  if (status === "does-not-fit") return { text: `${contender}: does not fit` };
  const text = `${contender}: ${status}: ${message}`;
  if (!input) return { text };
  const fits = input.length <= MOST_SHOWN.rows && input[0].length <= MOST_SHOWN.columns;
  return fits
    ? { text, block: input }
    : { text: `${text} (on ${input.length} × ${input[0].length} squares, which --json saves)` };
}
