import { type PlotOptions, plot } from "@observablehq/plot";
import type { Panel } from "@orecart/core/puzzle";
import { html } from "@orecart/core/puzzle";
import { parseHTML } from "linkedom";

/** Narrow enough that its text can still be read on a phone. */
export const CHART_WIDTH = 400;

/** Draws with Observable Plot ahead of time, so a page carries plain SVG and no charting code. */
export function chart(options: PlotOptions & { height: number }): Panel {
  const { document } = parseHTML("<html><body></body></html>");
  const drawn = plot({ ...options, document, width: CHART_WIDTH });
  drawn.querySelector("style")?.remove();
  const body = html`<g class="chart" fill="currentColor" text-anchor="middle">${{ text: drawn.innerHTML }}</g>`;
  return { width: CHART_WIDTH, height: options.height, body };
}
