/** `maxSteps` as `--max-steps`. */
export function flagOf(option: string): string {
  return `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** An option's value as it would be typed: `{ red: 1, blue: 2 }` is `red=1,blue=2`. */
export function asTyped(value: unknown): string {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return String(value);
  return Object.entries(value)
    .map(([name, part]) => `${name}=${part}`)
    .join();
}
