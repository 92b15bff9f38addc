import { print, state } from "./bridge.ts";
import { format } from "./show.ts";

function log(...items: unknown[]): void {
  if (state.room >= 0) print(`${format(...items)}\n`);
}

const each = (names: string, method: unknown) =>
  Object.fromEntries(names.split(" ").map((name) => [name, method]));

export const console = {
  ...each("log info warn error debug trace group groupCollapsed", log),
  ...each("dir table", (value: unknown) => log(value)),
  ...each("groupEnd time timeEnd timeLog count countReset clear", () => {}),
  assert(holds: unknown, ...items: unknown[]) {
    if (!holds) log("Assertion failed", ...items);
  },
};
