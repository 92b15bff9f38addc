import { randomBelow, seededRandom } from "@orecart/core/internal";
import type { GenerateFlags } from "../commands/generate.ts";
import { puzzleNamed } from "../puzzles/index.ts";
import { causeOf, RunError } from "../run-error.ts";
import { grouped, printable, say } from "../terminal/print.ts";
import { showProgress } from "../terminal/progress.ts";
import { type Generated, writeInputs } from "./containers.ts";

export async function generate({
  count,
  out,
  seed,
  kind,
  height,
  width,
  quiet,
  ...flags
}: GenerateFlags): Promise<void> {
  const puzzle = puzzleNamed(flags.puzzle);
  if (kind !== undefined && !puzzle.kinds.includes(kind)) {
    const expected =
      puzzle.kinds.length > 0 ? `expected one of ${puzzle.kinds.join(", ")}` : `${puzzle.name} has no kinds`;
    throw new RunError(`--kind is ${kind}; ${expected}`);
  }
  const random = seededRandom(seed);
  const next = () => {
    try {
      return puzzle.generate({
        seed: randomBelow(random, 2 ** 26) * 2 ** 26 + randomBelow(random, 2 ** 26),
        kind,
        height,
        width,
      });
    } catch (error) {
      throw new RunError(causeOf(error));
    }
  };
  // The first is made at once, so that bad options are refused before anything is written.
  const first = next();
  let done = 0;
  function* inputs(): Generator<Generated> {
    for (; done < count; done++) {
      // Padded, so that a folder sorts them in the order that an archive stores them.
      const id = `${puzzle.noun.replaceAll(" ", "-")}-${String(done + 1).padStart(String(count).length, "0")}`;
      yield { id, rows: done === 0 ? first : next() };
    }
  }
  const progress = showProgress(() => ({ done, total: count }), !quiet && out !== "-");
  await writeInputs(out, inputs()).finally(progress.stop);
  if (!quiet && out !== "-") say(`wrote     ${grouped(count)} to ${printable(out)}`);
}
