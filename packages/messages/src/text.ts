/** Numbers, lists and long texts, as messages write them. */

let numberFormat: Intl.NumberFormat | undefined;

/** `23,962`. */
export function grouped(value: number | bigint): string {
  // The first use of `Intl` takes about 20 ms, which is a large part of scoring one file.
  if (/^-?\d+(?:\.\d+)?$/.test(String(value)))
    return String(value).replace(/(?<!\..*)\B(?=(?:\d{3})+(?!\d))/g, ",");
  numberFormat ??= new Intl.NumberFormat("en", { maximumFractionDigits: 20 });
  return numberFormat.format(value);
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

/** `2.40×`, `1,310×`. */
export function times(ratio: number): string {
  return `${threeFigures(ratio)}×`;
}

/** `a, b, c and 2 more`. */
export function listed(names: readonly string[], most = 3): string {
  return (
    names.slice(0, most).join(", ") + (names.length > most ? ` and ${grouped(names.length - most)} more` : "")
  );
}

/** Shortens text from the middle, where a path says least. */
export function shortened(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most / 2)}…${text.slice(-most / 2 + 1)}`;
}

/** A value as a cell or a message shows it. A list or an object is written as JSON. */
export function valueText(value: unknown): string {
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}
