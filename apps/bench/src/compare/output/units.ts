import { bytes, grouped, threeFigures, timeUnit } from "@orecart/messages";
import type { Interval } from "@orecart/report/bench";

/** In the unit that `duration` gives the estimate. */
export function durationRange({ estimate, low, high }: Interval): string {
  const [, size] = timeUnit(estimate);
  return `${threeFigures(low / size)}–${threeFigures(high / size)}`;
}

export function ratio({ estimate, low, high }: Interval): string {
  const shown = (value: number) => (value < 1 ? value.toFixed(2) : threeFigures(value));
  return `${shown(estimate)}× (${shown(low)}–${shown(high)})`;
}

export function count(value: number | undefined): string {
  return value === undefined ? "" : grouped(Math.round(value));
}

/** The heap's growth is not known more finely than this. */
export function memory(value: number | undefined): string {
  if (value === undefined) return "";
  return value < 1000 ? "<1 kB" : bytes(Number(value.toPrecision(2)));
}
