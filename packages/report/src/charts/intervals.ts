import { axisY, dot, ruleY, text } from "@observablehq/plot";
import type { Panel } from "@orecart/core/puzzle";
import { duration } from "@orecart/messages";
import { chart, logScale } from "./chart.ts";

export type Timing = {
  name: string;
  estimate: number;
  low: number;
  high: number;
  colour: string;
  remark: string;
};

/**
 * Charts each timing and its interval on a line of its own, in the order given. The chart has room for `lines`
 * lines.
 */
export function intervals(timings: Timing[], lines = timings.length): Panel {
  const ends = timings.flatMap(({ low, high }) => [low, high]);
  const y = (_: Timing, index: number) => index;
  const colour = { value: "colour", scale: null };
  return chart({
    height: 48 + 21 * lines,
    marginTop: 6,
    marginLeft: 104,
    marginRight: 56,
    marginBottom: 42,
    x: logScale(ends, "time for one input (log scale)", duration, 4),
    y: { type: "point", domain: Array.from({ length: lines }, (_, index) => index) },
    marks: [
      axisY(timings.map(y), { text: (index: number) => timings[index].name, tickSize: 0, label: null }),
      ruleY(timings, { y, strokeOpacity: 0.07 }),
      ruleY(timings, {
        y,
        x1: "low",
        x2: "high",
        stroke: colour,
        strokeWidth: 9,
        strokeOpacity: 0.35,
      }),
      dot(timings, { y, x: "estimate", fill: colour, r: 3.2 }),
      text(timings, { y, text: "remark", frameAnchor: "right", textAnchor: "end", dx: 54 }),
    ],
  });
}
