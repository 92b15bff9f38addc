import { rectY, ruleY } from "@observablehq/plot";
import type { Panel } from "@orecart/core/puzzle";
import { grouped } from "@orecart/messages";
import { chart } from "./chart.ts";
import { logScale } from "./log-scale.ts";

/** `count` values are at least `from` and below `to`. */
export type Bin = { from: number; to: number; count: number };

export type Histogram = {
  title: string;
  note?: string;
  /** What the values are, and what was counted. */
  x: string;
  y: string;
  /** On a logarithmic axis, a bin from 0 is drawn from one half. */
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
  // A few bars should not swell to fill the chart.
  const room = Math.max(0, 8 - (high - low));
  const left = Math.max(-0.5, low - Math.floor(room / 2));
  // Four figures would give large values that lie close together all the same label.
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
        // One input in a million must still show.
        y: (bin: Bin) => Math.max(bin.count, most / 120),
        fill: colour,
        insetLeft: 0.5,
        insetRight: 0.5,
      }),
      ruleY([0]),
    ],
  });
}
