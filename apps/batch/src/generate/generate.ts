import type { Puzzle } from "@orecart/core/puzzle";
import { randomBelow, seededRandom } from "@orecart/core/puzzle";
import { causeOf, grouped, printable, RunError } from "@orecart/messages";
import { nounOf } from "@orecart/puzzles";
import type { GenerateOptions } from "../options/other-commands.ts";
import { say } from "../terminal/print.ts";
import { showProgress } from "../terminal/progress.ts";
import { type Generated, writeInputs } from "./containers.ts";

export async function generate(puzzle: Puzzle, flags: GenerateOptions): Promise<void> {
  const { count, out, seed, kind, height, width, quiet } = flags;
  const { name, kinds = [] } = puzzle;
  if (!puzzle.generate)
    throw new RunError("bad-puzzle", `the puzzle ${name} has no generate; add one to its definition`);
  if (kind !== undefined && !kinds.includes(kind)) {
    const expected = kinds.length > 0 ? `expected one of ${kinds.join(", ")}` : `${name} has no kinds`;
    throw new RunError("bad-option", `--kind is ${kind}; ${expected}`);
  }
  const random = seededRandom(seed);
  const next = () => {
    try {
      const rows = puzzle.generate?.({
        seed: randomBelow(random, 2 ** 26) * 2 ** 26 + randomBelow(random, 2 ** 26),
        kind,
        height,
        width,
      });
      if (Array.isArray(rows) && rows.every((row) => typeof row === "string")) return rows;
      throw new Error(`the generate of ${name} returned no array of rows`);
    } catch (error) {
      throw new RunError("bad-option", causeOf(error));
    }
  };
  // The first is made at once, so that bad options are refused before anything is written.
  const first = next();
  let done = 0;
  function* inputs(): Generator<Generated> {
    for (; done < count; done++) {
      // The number is padded, so that a folder sorts the files in the order in which an archive stores them.
      const id = `${nounOf(puzzle).replaceAll(" ", "-")}-${String(done + 1).padStart(String(count).length, "0")}`;
      yield { id, rows: done === 0 ? first : next() };
    }
  }
  const progress = showProgress(() => ({ done, total: count }), !quiet && out !== "-");
  await writeInputs(out, inputs()).finally(progress.stop);
  if (!quiet && out !== "-") say(`wrote     ${grouped(count)} to ${printable(out)}`);
}
