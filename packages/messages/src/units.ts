/** Times and sizes, in the unit that reads best. */
import { grouped, threeFigures } from "./text.ts";

const TIME_UNITS = { h: 3600e9, min: 60e9, s: 1e9, ms: 1e6, µs: 1e3, ns: 1 };

/** The unit in which a time reads best, and the nanoseconds in it. */
export function timeUnit(nanoseconds: number): [name: string, size: number] {
  const rounded = Number(nanoseconds.toPrecision(3));
  return Object.entries(TIME_UNITS).find(([, size]) => rounded >= (size > 1e9 ? 2 : 1) * size) ?? ["ns", 1];
}

export function duration(nanoseconds: number): string {
  const [name, size] = timeUnit(nanoseconds);
  return `${threeFigures(Math.max(nanoseconds, 0) / size)} ${name}`;
}

/** In powers of 1,000, for measurements. Limits are in powers of 1,024: see `formatBytes`. */
export function bytes(count: number): string {
  const units = ["B", "kB", "MB", "GB"];
  let rest = Number(count.toPrecision(3));
  let unit = 0;
  for (; rest >= 1000 && unit < units.length - 1; unit++) rest /= 1000;
  return `${grouped(Number(rest.toPrecision(3)))} ${units[unit]}`;
}

const BINARY_UNITS = ["bytes", "KiB", "MiB", "GiB"];

/** A parser of sizes such as `4096` or `64M`. */
export function byteSize(max: number): (text: string) => number {
  return (text) => {
    const [, amount, unit] = /^(\d+(?:\.\d+)?) ?(?:([kmg])i?)?b?$/i.exec(text) ?? [];
    const value = Math.floor(Number(amount) * 1024 ** " kmg".indexOf(unit?.toLowerCase() ?? " "));
    if (value >= 1 && value <= max) return value;
    throw new Error(`Expected a size such as 4096, 500K or 64M, up to ${formatBytes(max)}.`);
  };
}

export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), BINARY_UNITS.length - 1);
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${BINARY_UNITS[power]}`;
}
