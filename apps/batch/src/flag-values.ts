// Parsers for flags. Each throws a plain Error that says what was expected, so puzzles need not know commander.

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\d[\d_]*(e\d+)?$/.test(text) ? Number(text.replaceAll("_", "")) : Number.NaN;
    if (value >= min && value <= max) return value;
    const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
    throw new Error(`Expected a whole number ${range}.`);
  };
}

export function oneOf<T extends string>(choices: readonly T[]): (text: string) => T {
  return (text) => {
    if (choices.includes(text as T)) return text as T;
    throw new Error(`Expected one of ${choices.join(", ")}.`);
  };
}

const UNITS = ["bytes", "KiB", "MiB", "GiB"];

export function byteSize(max: number): (text: string) => number {
  return (text) => {
    const [, amount, unit] = /^(\d+(?:\.\d+)?) ?(?:([kmg])i?)?b?$/i.exec(text) ?? [];
    const value = Math.floor(Number(amount) * 1024 ** " kmg".indexOf(unit?.toLowerCase() ?? " "));
    if (value >= 1 && value <= max) return value;
    throw new Error(`Expected a size such as 4096, 500K or 64M, up to ${formatBytes(max)}.`);
  };
}

export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), UNITS.length - 1);
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${UNITS[power]}`;
}

/** `index` counts from 1. */
export type Shard = { index: number; count: number };

export function shard(text: string): Shard {
  const [index, count] = (/^(\d{1,6})\/(\d{1,6})$/.exec(text) ?? []).slice(1).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new Error("Expected I/N with I from 1 to N, such as 2/8.");
}
