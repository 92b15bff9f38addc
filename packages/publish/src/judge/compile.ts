/** Makes JavaScript of the solver's code. Types are stripped, and not checked. */
import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { declaration } from "@orecart/loader/guest";
import type { Fault, SourceLine } from "@orecart/sandbox";
import { describeSyntaxError, withPrelude } from "@orecart/sandbox/javascript";
import loadStripper, { transformSync } from "@swc/wasm-typescript-esm";
import type { Script } from "../messages.ts";

export type Compiled = { script: Script; lineOf(line: number, column: number): SourceLine | undefined };

/** What the stripper throws. */
type Complaint = { message?: string; startLine?: number };

export async function openStripper(base64: string): Promise<void> {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  await loadStripper({ module_or_path: await new Response(stream).arrayBuffer() });
}

/** Code is a plain script if it can be, as for the judge, since only a script may use what strict mode forbids. */
export function compile(source: string, entry: string): Compiled | Fault {
  const text = withPrelude(source.replace(/^#!/, "//"), declaration(entry));
  const complaints: Complaint[] = [];
  for (const isModule of [false, true]) {
    try {
      const transform = { noEmptyExport: true };
      const { code, map = "" } = transformSync(text, {
        mode: "transform",
        module: isModule,
        sourceMap: true,
        transform,
      });
      return { script: { code, isModule, entry }, lineOf: lineFinder(map) };
    } catch (error) {
      complaints.push(error as Complaint);
    }
  }
  const { message = String(complaints[1]), startLine: line } =
    complaints[/\b(?:import|export)\b/.test(source) ? 1 : 0];
  const lineText = source.split("\n")[(line ?? 0) - 1] ?? "";
  return {
    kind: "compile-error",
    message: describeSyntaxError(message, lineText, source),
    at: line === undefined ? undefined : { file: 0, line },
  };
}

function lineFinder(map: string): Compiled["lineOf"] {
  const places = new TraceMap(map);
  return (line, column) => {
    const place = { line, column: Math.max(0, column - 1) };
    const found =
      originalPositionFor(places, place).line ??
      originalPositionFor(places, { ...place, bias: LEAST_UPPER_BOUND }).line;
    return found === null ? undefined : { file: 0, line: found };
  };
}
