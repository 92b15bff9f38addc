import code from "../browser/main.ts?embed";
import type { Input, PageData, Table } from "./data.ts";
import type { Illustrator } from "./gallery.ts";
import type { Page } from "./page.ts";

/** The puzzle's style and its replay's script, then the player and the table. */
export function scripted(
  { noun, options, replay, style = "" }: Illustrator,
  inputs: Input[],
  table?: Table,
): Pick<Page, "style" | "script"> {
  const data: PageData = { noun, options, inputs, table };
  return {
    style: style + (replay?.style ?? ""),
    script: { code: `${replay?.script ?? ""}\n;${code}`, data },
  };
}
