import { format } from "./show.ts";

/** `hasRoom` saves formatting what would be dropped. */
type Streams = { print(text: string): void; printError(text: string): void; hasRoom(): boolean };

const each = (names: string, method: unknown) =>
  Object.fromEntries(names.split(" ").map((name) => [name, method]));

/** A `console` for a solution that does not run on Node. */
export function consoleOf({ print, printError, hasRoom }: Streams): object {
  const writer =
    (write: Streams["print"]) =>
    (...items: unknown[]) => {
      if (hasRoom()) write(`${format(...items)}\n`);
    };
  const [log, logError] = [writer(print), writer(printError)];
  return {
    ...each("log info debug group groupCollapsed", log),
    ...each("warn error trace", logError),
    ...each("dir table", (value: unknown) => log(value)),
    ...each("groupEnd time timeEnd timeLog count countReset clear", () => {}),
    assert(holds: unknown, ...items: unknown[]) {
      if (!holds) logError("Assertion failed", ...items);
    },
  };
}
