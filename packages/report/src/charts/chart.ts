import { type PlotOptions, plot, type ScaleOptions } from "@observablehq/plot";
import { html, type Panel } from "@orecart/core/puzzle";
import { parseHTML } from "linkedom";

/** A chart is narrow enough that its text can still be read on a phone. */
export const CHART_WIDTH = 400;

/** Draws with Observable Plot ahead of time, so a page carries plain SVG and no charting code. */
export function chart(options: PlotOptions & { height: number }): Panel {
  const { document } = parseHTML("<html><body></body></html>");
  const drawn = plot({ ...options, document, width: CHART_WIDTH });
  drawn.querySelector("style")?.remove();
  const body = html`<g class="chart" fill="currentColor" text-anchor="middle">${{ text: drawn.innerHTML }}</g>`;
  return { width: CHART_WIDTH, height: options.height, body };
}

/**
 * Makes a logarithmic axis that covers `values`, which must be positive. It has a few round ticks whatever their
 * spread.
 */
export function logScale(
  values: number[],
  label: string,
  tickFormat: (value: number) => string,
  mostTicks = 5,
): ScaleOptions & { domain: [number, number] } {
  const domain: [number, number] = [Math.min(...values) / 1.45, Math.max(...values) * 1.45];
  const first = Math.floor(Math.log10(domain[0]));
  const powers = Array.from(
    { length: Math.ceil(Math.log10(domain[1])) - first },
    (_, index) => first + index,
  );
  const ticksAt = (digits: number[]) =>
    powers
      .flatMap((power) => digits.map((digit) => digit * 10 ** power))
      .filter((tick) => tick >= domain[0] && tick <= domain[1]);
  const fitting = [
    [1, 1.5, 2, 3, 5, 7],
    [1, 2, 5],
    [1, 3],
  ]
    .map(ticksAt)
    .find((ticks) => ticks.length <= mostTicks);
  const decades = ticksAt([1]);
  const ticks = fitting ?? decades.filter((_, index) => index % Math.ceil(decades.length / mostTicks) === 0);
  return {
    type: "log",
    domain,
    ticks,
    // Ticks are round numbers, so trailing zeros are dropped: "1.00 ms" becomes "1 ms".
    tickFormat: (tick: number) => tickFormat(tick).replace(/\.0+(?= )|(?<=\.\d)0(?= )/, ""),
    label,
    labelArrow: "none",
    labelAnchor: "center",
    grid: true,
  };
}
