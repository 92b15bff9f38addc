/** Keeps the solver's code in the browser, so that it survives a reload. */
import { tryJson } from "@orecart/core/internal";

/** `beforeReset` is the code that Reset replaced, until the solver types again. */
export type Draft = { version: 1; code: string; beforeReset?: string };

/** Two pages of one site may set puzzles of the same name. */
const keyOf = (puzzle: string) => `orecart:${location.pathname.replace(/index\.html$/, "")}:${puzzle}`;

export function readDraft(puzzle: string): Draft | undefined {
  try {
    const draft = tryJson(localStorage.getItem(keyOf(puzzle)) ?? "") as Draft | undefined;
    return typeof draft?.code === "string" ? draft : undefined;
  } catch {
    return undefined;
  }
}

/** Returns false if the browser refuses, as it does when its storage is blocked or full. */
export function keepDraft(puzzle: string, draft: Draft): boolean {
  try {
    localStorage.setItem(keyOf(puzzle), JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}
