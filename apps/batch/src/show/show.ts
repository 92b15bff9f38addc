import { isatty } from "node:tty";
import { OrecartError } from "@orecart/core";
import { drawInTerminal, type View } from "@orecart/report/terminal";
import picocolors from "picocolors";
import { writeWhole } from "../output/destination.ts";
import { requireOwnPlace } from "../reports/place.ts";
import { RunError } from "../run-error.ts";
import { scoreEntry } from "../score/score-entry.ts";
import type { Limits } from "../sources/entry.ts";
import { paint, printable, say } from "../terminal/print.ts";
import { findEntry } from "./find-entry.ts";
import { VIEWS } from "./views.ts";

export type ShowFlags = Limits & { svg?: string; html?: string };

const PIPE_COLUMNS = 120;
const FEWEST_COLUMNS = 20;

const FILES = {
  svg: async (title: string, view: View) => (await import("@orecart/report/svg")).drawSvg(title, view),
  html: async (title: string, view: View) => (await import("@orecart/report/replay")).viewPage(title, view),
};

/** Returns the exit code: 1 if the input's row would not be `ok`. */
export async function show(
  name: string,
  settings: { puzzle: string } & Record<string, unknown>,
  flags: ShowFlags,
): Promise<number> {
  const { entry, count, path } = await findEntry(name, flags);
  if (flags.svg !== undefined) requireOwnPlace("--svg", flags.svg, [path], { "--html": flags.html });
  if (flags.html !== undefined) requireOwnPlace("--html", flags.html, [path]);

  const row = scoreEntry(entry, { ...settings, maxFileSize: flags.maxFileSize, keepInput: Infinity }, false);
  if (!row) throw new RunError(`${name} is an archive; name one input inside it`);
  const file = String(row.file);
  if (count > 1) say(printable(`${count} inputs are called ${file}; this is the first`));
  // An undecided floor has a path so far, but an undecided dish has no "after".
  if (!Array.isArray(row.input) || (row.status !== "ok" && settings.puzzle !== "cart")) {
    say(`${paint("red", `${row.status}:`)} ${printable(`${file}: ${row.message}`)}`);
    return 1;
  }
  if (row.message) say(printable(`${file}: ${row.message}`));

  const view = VIEWS[settings.puzzle](row.input, row, settings);
  if (flags.svg !== "-" && flags.html !== "-") writeWhole(undefined, drawInTerminal(view, screen()));
  for (const kind of ["svg", "html"] as const) {
    const out = flags[kind];
    if (out === undefined) continue;
    try {
      writeWhole(out, await FILES[kind](file === "-" ? "Standard input" : file, view));
    } catch (error) {
      throw error instanceof OrecartError ? new RunError(`cannot write ${out}: ${error.message}`) : error;
    }
    if (out !== "-") say(`wrote ${printable(out)}`);
  }
  return row.status === "ok" ? 0 : 1;
}

function screen() {
  const { COLUMNS, FORCE_COLOR, NO_COLOR, TERM } = process.env;
  const onTerminal = isatty(1);
  const isWanted = FORCE_COLOR ? FORCE_COLOR !== "0" : onTerminal && TERM !== "dumb";
  const columns =
    Number.parseInt(COLUMNS ?? "", 10) || (onTerminal && process.stdout.columns) || PIPE_COLUMNS;
  return {
    columns: Math.max(FEWEST_COLUMNS, columns),
    colors: picocolors.createColors(isWanted && !NO_COLOR),
  };
}
