import code from "../browser/main.ts?embed";
import type { PageData } from "./data.ts";
import type { Page } from "./page.ts";

/** The player and the table, after the puzzle's own script for its replay. */
export function scriptWith(data: PageData, replay = ""): Page["script"] {
  return { code: `${replay};${code}`, data };
}
