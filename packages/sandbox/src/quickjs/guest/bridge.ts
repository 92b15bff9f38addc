/** The guest's only link to the host. It can print, and call the few pure services in ../services.ts. */
import type { SolutionRun } from "../../javascript/solution-run.ts";
import type { Setup } from "../../runtime.ts";

type Bridge = { emit(text: string): void; serve(request: string): string };
const { emit, serve } = (globalThis as unknown as { bridge: Bridge }).bridge;
Reflect.deleteProperty(globalThis, "bridge");
const { parse, stringify } = JSON;

export const state = {
  setup: { input: "", own: [], args: [], isMain: false, output: 0 } as Setup,
  /** Characters that may still be printed. */
  room: 0,
  hasRead: false,
  run: undefined as SolutionRun | undefined,
};

export function print(text: string): void {
  if (state.room < 0 || state.run?.hasEnded) return;
  emit(text.length > state.room ? text.slice(0, state.room + 1) : text);
  state.room -= text.length;
}

/** Standard error is shown to the learner, unless it could be taken for an answer. */
export function printError(text: string): void {
  if (!state.setup.readsOutput) print(text);
}

export function ask<T = string>(service: string, ...args: unknown[]): T {
  const { value, error } = parse(serve(stringify([service, ...args])));
  if (error) throw new TypeError(error);
  return value;
}

export function readInput(): string {
  state.hasRead = true;
  return String(state.setup.input);
}

export function readStdin(): string {
  state.hasRead = true;
  return String(state.setup.stdin ?? state.setup.input);
}
