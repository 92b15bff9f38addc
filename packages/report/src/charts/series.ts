import { dot, line, link, text } from "@observablehq/plot";
import type { Panel } from "@orecart/core/puzzle";
import { chart, logScale } from "./chart.ts";

export type Series = { name: string; colour: string; points: { x: number; y: number }[] };
type Axis = { label: string; format: (value: number) => string };

const LABEL_HEIGHT = 14;
const MARGINS = { marginTop: 28, marginBottom: 42, marginLeft: 54, marginRight: 100 };

/**
 * Moves labels' positions, given in ascending order, until they are at least `gap` apart and still between 0 and
 * 1.
 */
function spread(places: number[], gap: number): number[] {
  const moved = [...places];
  for (let index = 1; index < moved.length; index++)
    moved[index] = Math.max(moved[index], moved[index - 1] + gap);
  for (let index = moved.length - 1; index >= 0; index--) {
    moved[index] = Math.min(moved[index], (moved[index + 1] ?? 1 + gap) - gap);
  }
  return moved;
}

/**
 * Charts points or lines on two logarithmic axes. Each series is named at the right of the chart, since a legend
 * of a dozen colours is hard to read.
 */
export function logLog(series: Series[], across: Axis, up: Axis): Panel {
  const points = series.flatMap(({ colour, points }, z) => points.map((point) => ({ ...point, z, colour })));
  const x = logScale(
    points.map((point) => point.x),
    across.label,
    across.format,
    4,
  );
  const y = logScale(
    points.map((point) => point.y),
    up.label,
    up.format,
    7,
  );
  const inner = Math.max(220, series.length * LABEL_HEIGHT);
  const [low, high] = y.domain;
  const ends = series
    .map((each) => ({ ...each, ...each.points[each.points.length - 1] }))
    .sort((a, b) => a.y - b.y);
  const places = spread(
    ends.map((end) => Math.log(end.y / low) / Math.log(high / low)),
    LABEL_HEIGHT / inner,
  );
  const labelY = (_: unknown, index: number) => low * (high / low) ** places[index];
  const colour = { value: "colour", scale: null };
  return chart({
    ...MARGINS,
    height: inner + MARGINS.marginTop + MARGINS.marginBottom,
    x,
    y: { ...y, labelAnchor: "top" },
    marks: [
      link(ends, {
        x1: "x",
        y1: "y",
        x2: x.domain[1],
        y2: labelY,
        stroke: colour,
        strokeWidth: 0.8,
        strokeDasharray: "1 2.5",
      }),
      line(points, { x: "x", y: "y", z: "z", stroke: colour }),
      dot(points, { x: "x", y: "y", fill: colour, r: points.length > series.length ? 2.2 : 4 }),
      text(ends, { x: x.domain[1], y: labelY, text: "name", fill: colour, textAnchor: "start", dx: 4 }),
    ],
  });
}
