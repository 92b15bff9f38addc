import type { Interval } from "../result.ts";

const threeDigits = (value: number) => (value >= 99.95 ? count(value) : value.toPrecision(3));

function scaled(value: number, units: string[]): { divisor: number; unit: string } {
  const power = Math.max(0, Math.min(units.length - 1, Math.floor(Math.log10(value) / 3)));
  return { divisor: 1000 ** power, unit: units[power] };
}

const TIME_UNITS = ["ns", "µs", "ms", "s"];

export function duration(nanoseconds: number): string {
  const { divisor, unit } = scaled(nanoseconds, TIME_UNITS);
  return `${threeDigits(nanoseconds / divisor)} ${unit}`;
}

/** In the unit that `duration` gives the estimate. */
export function durationRange({ estimate, low, high }: Interval): string {
  const { divisor } = scaled(estimate, TIME_UNITS);
  return `${threeDigits(low / divisor)}–${threeDigits(high / divisor)}`;
}

export function ratio({ estimate, low, high }: Interval): string {
  const shown = (value: number) => (value < 1 ? value.toFixed(2) : threeDigits(value));
  return `${shown(estimate)}× (${shown(low)}–${shown(high)})`;
}

export function count(value: number | undefined): string {
  return value === undefined ? "" : Math.round(value).toLocaleString("en-US");
}

export function bytes(value: number): string {
  if (value < 1000) return "<1 kB";
  const { divisor, unit } = scaled(value, ["B", "kB", "MB", "GB"]);
  return `${Number((value / divisor).toPrecision(2))} ${unit}`;
}
