import { show } from "@orecart/sandbox/javascript";
import type { Thrown } from "../messages.ts";

/** What a stack calls the solver's code. */
export const SOURCE_NAME = "solution.js";
const PLACE = new RegExp(`${SOURCE_NAME}:(\\d+):(\\d+)`, "g");

export function describeThrown(error: unknown): Thrown {
  if (!(error instanceof Error)) return { message: `threw ${show(error)}`, isSyntax: false, places: [] };
  const places = Array.from(String(error.stack).matchAll(PLACE), ([, line, column]): [number, number] => [
    Number(line),
    Number(column),
  ]);
  return {
    message: String(error),
    isSyntax: false,
    places: places.length > 0 ? places : reportedPlace(error),
  };
}

/** Code that does not parse has no stack, but a browser names the place when it reports the error. */
function reportedPlace(error: Error): Thrown["places"] {
  const places: Thrown["places"] = [];
  const listener = (event: ErrorEvent) => {
    event.preventDefault();
    if (error instanceof SyntaxError) places.push([event.lineno, event.colno]);
  };
  addEventListener("error", listener, { once: true });
  reportError(error);
  return places;
}
