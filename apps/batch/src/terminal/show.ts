import { type Answer, OrecartError, type Puzzle } from "@orecart/core/puzzle";
import { causeOf, printable, RunError } from "@orecart/messages";
import { CONTAINER, FilePlan, writeWhole } from "@orecart/pipeline";
import { illustratorOf, type OpenedPuzzle, type PuzzleOptions, puzzleFiles } from "@orecart/puzzles";
import { drawInTerminal, drawSvg, viewPage } from "@orecart/report/view";
import type { ShowOptions } from "../options/score.ts";
import { findEntry } from "../score/find-entry.ts";
import { entryScorer } from "../score/score-entry.ts";
import { paint, say, screen } from "./print.ts";

/** The function that draws each kind of output file. */
const FILES = { svg: drawSvg, html: viewPage };

/** Returns the exit code: 1 if the input's row would not be `ok`. */
export async function show(
  opened: OpenedPuzzle,
  name: string,
  flags: ShowOptions,
  options: PuzzleOptions,
): Promise<number> {
  const { puzzle } = opened;
  const { entry, count, path, isSplit } = await findEntry(name, puzzle, flags);
  const writes = (["svg", "html"] as const).map((kind) => ({
    flag: `--${kind}`,
    path: flags[kind],
    isEarlier: () => false,
  }));
  new FilePlan({ inputs: [path], reads: puzzleFiles(opened), writes });

  const row = entryScorer(puzzle, {
    options,
    maxFileSize: flags.maxFileSize,
    keepInput: Infinity,
    split: isSplit,
  })(entry);
  if (row === CONTAINER) throw new RunError("bad-option", `${name} is an archive; name one input inside it`);
  const file = String(row.file);
  if (count > 1) say(printable(`${count} inputs are called ${file}; this is the first`));
  const illustrator = await illustratorOf(puzzle, options);
  const { input: rows, ...cells } = row;
  const answer = cells as Answer;
  const view = Array.isArray(rows) ? drawing(puzzle, () => illustrator.view(rows, answer)) : undefined;
  if (!view) {
    say(
      `${paint("red", `${row.status}:`)} ${printable(`${file}: ${row.message ?? "there is nothing to draw"}`)}`,
    );
    return 1;
  }
  if (row.message) say(printable(`${file}: ${row.message}`));

  const shown = { puzzle: illustrator, rows: rows as string[], answer, view };
  if (flags.svg !== "-" && flags.html !== "-")
    writeWhole(
      undefined,
      drawing(puzzle, () => drawInTerminal(shown, screen())),
    );
  for (const kind of ["svg", "html"] as const) {
    const out = flags[kind];
    if (out === undefined) continue;
    writeWhole(
      out,
      drawing(puzzle, () => FILES[kind](file === "-" ? "Standard input" : file, shown), out),
    );
    if (out !== "-") say(`wrote ${printable(out)}`);
  }
  return row.status === "ok" ? 0 : 1;
}

/** Runs a puzzle's own drawing code, which may refuse the input or be at fault. */
function drawing<T>({ name }: Puzzle, draw: () => T, out = "standard output"): T {
  try {
    return draw();
  } catch (error) {
    if (error instanceof OrecartError)
      throw new RunError("cannot-write", `cannot write ${out}: ${error.message}`);
    throw new RunError("bad-puzzle", `the drawing of ${name} failed: ${causeOf(error)}`);
  }
}
