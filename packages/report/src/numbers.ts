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

function threeFigures(value: number): string {
  return grouped(Number(value.toPrecision(3)));
}

function scaled(value: number, units: string[]): string {
  let rest = Number(value.toPrecision(3));
  let unit = 0;
  for (; rest >= 1000 && unit < units.length - 1; unit++) rest /= 1000;
  return `${threeFigures(rest)} ${units[unit]}`;
}

export function duration(nanoseconds: number): string {
  return scaled(nanoseconds, ["ns", "µs", "ms", "s"]);
}

export function bytes(count: number): string {
  return scaled(count, ["B", "kB", "MB", "GB"]);
}

/** `2.40×`, `1,310×`. */
export function times(ratio: number): string {
  return `${ratio < 99.95 ? ratio.toPrecision(3) : threeFigures(ratio)}×`;
}
