import type { Panel } from "@orecart/core/puzzle";
import { bytes, duration, shortened, times, visible } from "@orecart/messages";
import { intervals } from "../charts/intervals.ts";
import { logLog } from "../charts/series.ts";
import type { BenchResult, Ranked, WorkloadResult } from "./result.ts";

/** The `--series-N` colours of picture.css. */
const SERIES = 14;
/** A logarithmic axis has no place for 0. */
export const LEAST_BYTES = 100;
const TIME = { label: "time for one input", format: duration };
const compact = new Intl.NumberFormat("en", { notation: "compact" }).format;

function label(contender: string): string {
  return shortened(visible(contender), 16);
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

  #colour(contender: string): string {
    return `var(--series-${this.#names.indexOf(contender) % SERIES})`;
  }

  times({ ranked }: WorkloadResult, lines?: number): Panel {
    const timings = ranked.map((each) => ({
      ...each.time,
      name: label(each.contender),
      colour: this.#colour(each.contender),
      remark: remark(each),
    }));
    return intervals(timings, lines);
  }

  memory({ ranked }: WorkloadResult): Panel {
    const series = ranked.map(({ contender, peakBytes, time }) => ({
      name: label(contender),
      colour: this.#colour(contender),
      points: [{ x: Math.max(peakBytes, LEAST_BYTES), y: time.estimate }],
    }));
    return logLog(series, { label: "peak memory", format: bytes }, TIME);
  }

  /** `cost` of each contender that has one, across the sizes of one sweep. */
  growth(sweep: WorkloadResult[], cost: "time" | "memory"): Panel {
    const series = this.#names.map((contender) => ({
      name: label(contender),
      colour: this.#colour(contender),
      points: sweep.flatMap(({ ranked, sweep }) =>
        ranked
          .filter((each) => each.contender === contender)
          .map((each) => ({
            x: sweep?.size ?? 1,
            y: cost === "time" ? each.time.estimate : Math.max(each.peakBytes, LEAST_BYTES),
          })),
      ),
    }));
    return logLog(
      series.filter(({ points }) => points.length > 0),
      { label: "size", format: compact },
      cost === "time" ? TIME : { label: "peak memory", format: bytes },
    );
  }
}
