import { readFileSync } from "node:fs";
import { decodeText } from "@orecart/core/text";
import { causeOf } from "@orecart/messages";
import type { BenchResult } from "@orecart/report/bench";
import { warn } from "../output/terminal.ts";
import { type Field, savedEntry } from "./match.ts";

/** Gives the path of the first damaged field, from this value down. */
type Shape = (value: unknown) => string | undefined;

const is =
  (test: (value: never) => boolean): Shape =>
  (value) =>
    test(value as never) ? undefined : "";
const text = is((value) => typeof value === "string");
const number = is(Number.isFinite);
const time = is((value: number) => Number.isFinite(value) && value > 0);
const optional =
  (shape: Shape): Shape =>
  (value) =>
    value === undefined ? undefined : shape(value);

function firstFault(parts: [place: string, shape: Shape, value: unknown][]): string | undefined {
  for (const [place, shape, value] of parts) {
    const fault = shape(value);
    if (fault !== undefined) return place + fault;
  }
  return undefined;
}

const fields =
  (shapes: Record<string, Shape>): Shape =>
  (value) =>
    firstFault(Object.entries(shapes).map(([name, shape]) => [`.${name}`, shape, Object(value)[name]]));
const list =
  (shape: Shape, fewest = 0): Shape =>
  (value) =>
    Array.isArray(value) && value.length >= fewest
      ? firstFault(value.map((item, index) => [`[${index}]`, shape, item]))
      : "";

const interval = fields({ estimate: time, low: number, high: number });
const fault = fields({ contender: text, status: text, message: text, input: optional(list(text)) });
const ranked = fields({
  contender: text,
  file: optional(text),
  samples: list(list(time, 1), 2),
  time: interval,
  ratio: interval,
  verdict: text,
  steps: optional(number),
});
const run = fields({
  date: text,
  commit: optional(text),
  machine: fields({ node: text, cpu: text, cores: number }),
  workloads: list(
    fields({ name: text, description: text, fingerprint: text, ranked: list(ranked), unranked: list(fault) }),
  ),
  rejected: list(fault),
  detection: list(fields({ strategy: text, withStart: number })),
});

export function readRun(path: string): BenchResult {
  const refuse = (reason: string) => new Error(`cannot use ${path} as a saved run: ${reason}`);
  let saved: BenchResult | null;
  try {
    saved = JSON.parse(decodeText(readFileSync(path)));
  } catch (error) {
    throw refuse(causeOf(error));
  }
  if (saved?.format !== "orecart-bench") throw refuse("expected a file saved by --json");
  if (saved.version !== 1) throw refuse(`found version ${JSON.stringify(saved.version)}; expected 1`);
  const damaged = run(saved);
  if (damaged) throw refuse(`${damaged.slice(1)} is missing or damaged`);
  return saved;
}

export function requireComparable(
  saved: BenchResult,
  { cpu, node }: BenchResult["machine"],
  fields: Field[],
): void {
  if (!fields.some((field) => field.ranked.some((entry) => savedEntry(saved, field, entry)))) {
    throw new Error(
      "the baseline has none of these contenders on these inputs; use the same --seed, workloads and names",
    );
  }
  if (saved.machine.cpu !== cpu || saved.machine.node !== node)
    warn(
      `the baseline is from Node ${saved.machine.node} on ${saved.machine.cpu}, so changes may be the machine's`,
    );
}
