/**
 * The engine counts a search of a whole array as one call. This charges a search by its length, so that the count
 * stops a slow solution and the time limit does not have to.
 */
import { ask } from "./bridge.ts";

/** Scanning this many elements costs as much as one of the engine's ticks. */
const ELEMENTS_A_TICK = 400_000;

let scanned = 0;

export function chargeForScans(): void {
  const apply = Reflect.apply;
  for (const name of ["includes", "indexOf", "lastIndexOf"] as const) {
    const search = Array.prototype[name];
    const value = function (this: unknown[], ...args: unknown[]) {
      const found = apply(search, this, args);
      if (!(this.length > 32)) return found;
      // It is not always known where a successful search stopped. Unless `indexOf` says, it is charged nothing.
      if (found === false || found === -1) scanned += this.length;
      else if (name === "indexOf") scanned += found - Math.max(0, Math.min(found, Number(args[1]) || 0));
      if (scanned >= ELEMENTS_A_TICK) {
        ask("charge", Math.floor(scanned / ELEMENTS_A_TICK));
        scanned %= ELEMENTS_A_TICK;
      }
      return found;
    };
    Object.defineProperty(Array.prototype, name, { value });
  }
}
