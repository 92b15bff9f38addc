/** A part that only some commands need may be given as a function that loads it. */
export type Lazy<T> = T | (() => T | Promise<T>);

export async function loadPart<T>(part: Lazy<T>): Promise<T> {
  return typeof part === "function" ? (part as () => T | Promise<T>)() : part;
}
