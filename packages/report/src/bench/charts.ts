import type { Panel } from "@orecart/core/puzzle";
import { bytes, duration, shortened, times, visible } from "@orecart/messages";
import { intervals } from "../charts/intervals.ts";
import { logLog } from "../charts/series.ts";
import type { BenchResult, Ranked, WorkloadResult } from "./result.ts";
import { memoryOf, type Sweep } from "./summary.ts";

/** The `--series-N` colours of svg/palette.ts. */
const SERIES = 14;
/** A logarithmic axis has no place for 0. */
export const LEAST_BYTES = 100;
const TIME = { label: "time for one input", format: duration };
const compact = new Intl.NumberFormat("en", { notation: "compact" }).format;

const MEMORY = { label: "memory", format: bytes };

function drawnMemory(entry: Ranked): number[] {
  const memory = memoryOf(entry);
  return memory === undefined ? [] : [Math.max(memory, LEAST_BYTES)];
}

function remark({ verdict, ratio: { estimate } }: Ranked): string {
  if (verdict === "fastest") return "fastest";
  return `${verdict === "slower" ? "" : "≈ "}${times(estimate)}`;
}

/** A report's charts, in which each contender keeps one colour. */
export class BenchCharts {
  readonly #names: string[];

  constructor({ workloads }: BenchResult) {
    this.#names = [
      ...new Set(workloads.flatMap(({ ranked }) => ranked.map((each) => each.contender))),
    ].sort();
  }

  /** Long names can shorten alike, and are then numbered in alphabetical order. */
  #label(contender: string): string {
    const short = (name: string) => shortened(visible(name), 16);
    const alike = this.#names.filter((name) => short(name) === short(contender));
    return alike.length > 1
      ? `${alike.indexOf(contender) + 1}: ${shortened(visible(contender), 14)}`
      : short(contender);
  }

  #colour(contender: string): string {
    return `var(--series-${this.#names.indexOf(contender) % SERIES})`;
  }

  times({ ranked }: WorkloadResult, lines?: number): Panel {
    const timings = ranked.map((each) => ({
      ...each.time,
      name: this.#label(each.contender),
      colour: this.#colour(each.contender),
      remark: remark(each),
    }));
    return intervals(timings, lines);
  }

  memory({ ranked }: WorkloadResult): Panel {
    const series = ranked.map((each) => ({
      name: this.#label(each.contender),
      colour: this.#colour(each.contender),
      points: drawnMemory(each).map((x) => ({ x, y: each.time.estimate })),
    }));
    return logLog(
      series.filter(({ points }) => points.length > 0),
      MEMORY,
      TIME,
    );
  }

  /** `cost` of each contender that has one, across the sizes of one sweep. */
  growth({ sizes }: Sweep, cost: "time" | "memory"): Panel {
    const series = this.#names.map((contender) => ({
      name: this.#label(contender),
      colour: this.#colour(contender),
      points: sizes.flatMap(({ ranked, size }) =>
        ranked
          .filter((each) => each.contender === contender)
          .flatMap((each) => (cost === "time" ? [each.time.estimate] : drawnMemory(each)))
          .map((y) => ({ x: size, y })),
      ),
    }));
    return logLog(
      series.filter(({ points }) => points.length > 0),
      { label: "size", format: compact },
      cost === "time" ? TIME : MEMORY,
    );
  }
}
