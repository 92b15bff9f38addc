import { grouped } from "./numbers.ts";

/** `a, b, c and 2 more`. */
export function listed(names: readonly string[], most = 3): string {
  return (
    names.slice(0, most).join(", ") + (names.length > most ? ` and ${grouped(names.length - most)} more` : "")
  );
}
