import { rectY, ruleY } from "@observablehq/plot";
import type { Panel } from "@orecart/core/puzzle";
import { grouped } from "@orecart/messages";
import { chart, logScale } from "./chart.ts";

/** One bar of a histogram. It counts the values that are at least `from` and less than `to`. */
export type Bin = { from: number; to: number; count: number };

export type Histogram = {
  title: string;
  note?: string;
  /** The label of the x axis, which says what the values are. */
  x: string;
  /** The label of the y axis, which says what was counted. */
  y: string;
  /** The scale of the x axis. A logarithmic axis has no 0, so a bin that starts there is drawn from 0.5. */
  scale: "linear" | "log";
  bins: Bin[];
};

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 }).format;
const whole = (tick: number) => (Number.isInteger(tick) ? compact(tick) : "");

export function histogram({ x, y, scale, bins }: Histogram, colour: string): Panel {
  const isLog = scale === "log";
  // A whole number's bar is centred on its tick.
  const edge = (value: number) => (isLog ? value || 0.5 : value - 0.5);
  const edges = bins.flatMap(({ from, to }) => [edge(from), edge(to)]);
  const [low, high] = [Math.min(...edges), Math.max(...edges)];
  // The axis spans at least 8 units, so that a few bars do not swell to fill the chart.
  const room = Math.max(0, 8 - (high - low));
  const left = Math.max(-0.5, low - Math.floor(room / 2));
  // Large values that lie close together are labelled in full, since four digits would make their labels the
  // same.
  const isClose = high - low < high / 100;
  const most = Math.max(...bins.map((bin) => bin.count));
  return chart({
    height: 230,
    marginTop: 26,
    marginLeft: 42,
    marginBottom: 40,
    x: isLog
      ? { ...logScale(edges, `${x} (log scale)`, whole, 7), grid: false }
      : {
          label: x,
          labelArrow: "none",
          labelAnchor: "center",
          domain: [left, left + high - low + room],
          ticks: isClose ? 3 : 6,
          tickFormat: isClose ? (tick: number) => grouped(tick) : whole,
        },
    y: { label: y, labelArrow: "none", grid: true, ticks: Math.min(5, most), tickFormat: whole, nice: true },
    marks: [
      rectY(bins, {
        x1: (bin: Bin) => edge(bin.from),
        x2: (bin: Bin) => edge(bin.to),
        // Every bar has a least height, so that one input in a million still shows.
        y: (bin: Bin) => Math.max(bin.count, most / 120),
        fill: colour,
        insetLeft: 0.5,
        insetRight: 0.5,
      }),
      ruleY([0]),
    ],
  });
}
