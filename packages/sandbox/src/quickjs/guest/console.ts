import { format } from "../../javascript/show.ts";
import { print, printError, state } from "./bridge.ts";

function log(...items: unknown[]): void {
  if (state.room >= 0) print(`${format(...items)}\n`);
}

function logError(...items: unknown[]): void {
  if (state.room >= 0) printError(`${format(...items)}\n`);
}

const each = (names: string, method: unknown) =>
  Object.fromEntries(names.split(" ").map((name) => [name, method]));

export const console = {
  ...each("log info debug group groupCollapsed", log),
  ...each("warn error trace", logError),
  ...each("dir table", (value: unknown) => log(value)),
  ...each("groupEnd time timeEnd timeLog count countReset clear", () => {}),
  assert(holds: unknown, ...items: unknown[]) {
    if (!holds) logError("Assertion failed", ...items);
  },
};
