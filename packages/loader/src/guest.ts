/** What is needed beside a bundled script as it runs. It uses nothing of Node's, so a sandbox can hold it too. */

/** The name under which a script reaches what runs it. */
export const HOST = "__orecart";

/** What a script has handed over. CommonJS's `module.exports` is `exported.default`. */
export type Loaded = {
  exported: Record<string, unknown>;
  /** For each name that the file may define without exporting it, a function that reads it. */
  declared: Record<string, (() => unknown) | undefined>;
};

/** A statement that lets the host read a name which the file does not export. */
export function declaration(name: string): string {
  return `${HOST}.declare(() => ${name}, ${JSON.stringify(name)});`;
}

export type EntryFunction = (...args: unknown[]) => unknown;

/**
 * Finds the function with one of these names. What the file exports wins over what it only declares, since an export
 * may wrap the declaration. A default export that is a function comes last, and has no `name`.
 */
export function findEntryFunction(
  { exported, declared }: Loaded,
  names: readonly string[],
): { name?: string; call: EntryFunction } | undefined {
  const lookUps = [
    (name: string) => exported[name],
    (name: string) => Object(exported.default)[name],
    (name: string) => readDeclared(declared[name]),
  ];
  for (const lookUp of lookUps) {
    for (const name of names) {
      const call = lookUp(name);
      if (typeof call === "function") return { name, call };
    }
  }
  return typeof exported.default === "function" ? { call: exported.default as EntryFunction } : undefined;
}

function readDeclared(read?: () => unknown): unknown {
  try {
    return read?.();
  } catch {
    // The file has no such name, or stopped before the line that defines it.
    return undefined;
  }
}
