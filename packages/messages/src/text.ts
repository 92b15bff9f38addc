import { grouped } from "./numbers.ts";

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
