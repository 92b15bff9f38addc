/** `23,962`. It avoids Intl, whose first use takes longer than drawing a floor. */
export function grouped(value: number | bigint): string {
  return String(value).replace(/\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** `1 step`, `2,000 steps`. */
export function counted(count: number | bigint, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${Number(count) === 1 ? noun : plural}`;
}

/** A share that never rounds to none or all unless it is. */
export function percent(part: number, whole: number): string {
  const share = Math.round((100 * part) / (whole || 1));
  if (share === 0 && part > 0) return "<1%";
  return share === 100 && part < whole ? ">99%" : `${share}%`;
}

/** `1.20`, `12.0`, `1,200`. */
export function threeFigures(value: number): string {
  return value < 99.95 ? value.toPrecision(3) : grouped(Number(value.toPrecision(3)));
}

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

/** `2.40×`, `1,310×`. */
export function times(ratio: number): string {
  return `${threeFigures(ratio)}×`;
}
