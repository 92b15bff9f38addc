import type { Bundle } from "./run.ts";

export { findEntryFunction, type Loaded } from "./guest.ts";
export { type Bundle, runBundle } from "./run.ts";

/** `declared` names what the file may define without exporting it. Any failure is an Error of one line. */
export async function bundleFile(file: string, declared: readonly string[] = []): Promise<Bundle> {
  // Most runs bundle nothing, and so need not load esbuild.
  const { bundleTrusted } = await import("./bundle.ts");
  return bundleTrusted(file, declared);
}

/** The same for a page, where the file's exports become the global `globalName`. */
export async function bundleFileForBrowser(file: string, globalName: string): Promise<string> {
  return (await import("./bundle.ts")).bundleForBrowser(file, globalName);
}
