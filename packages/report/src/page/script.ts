/// <reference path="../embed.d.ts" />
import code from "../browser/main.ts?embed";
import type { PageData } from "./data.ts";
import type { Page } from "./page.ts";

/** The replay and the table, with `@orecart/core` inside. */
export function scriptWith(data: PageData): Page["script"] {
  return { code, data };
}
