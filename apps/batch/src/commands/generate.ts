import type { Command } from "commander";
import { wholeNumber } from "../flag-values.ts";
import { PUZZLES } from "../puzzles/index.ts";
import { option } from "./option.ts";
import { puzzleOption } from "./puzzle-flags.ts";

const EXAMPLES = `
Examples:
  orecart generate --count 1000 --out floors/
  orecart generate --count 100000 --kind walled --seed 7 --out floors.zip`;

export type GenerateFlags = {
  puzzle: string;
  count: number;
  out: string;
  seed: number;
  kind?: string;
  height?: number;
  width?: number;
  quiet?: boolean;
};

export function addGenerate(program: Command): void {
  const kinds = PUZZLES.filter((puzzle) => puzzle.kinds.length > 1).map(
    ({ name, kinds }) => `${name}: ${kinds.join(", ")}`,
  );
  program
    .command("generate")
    .description("write seeded random inputs, to try the tools at scale")
    .addOption(option("-n, --count <n>", "how many", wholeNumber(1, 1e9)).makeOptionMandatory())
    .requiredOption(
      "-o, --out <path>",
      "a folder, or a .zip, .tar, .tar.gz, .tgz or .jsonl file; - prints JSON Lines",
    )
    .addOption(puzzleOption())
    .addOption(option("--seed <n>", "the same seed gives the same bytes", wholeNumber(0)).default(1))
    .option("--kind <name>", kinds.join("; "))
    .addOption(option("--height <n>", "rows, instead of the kind's own", wholeNumber(1)))
    .addOption(option("--width <n>", "columns, instead of the kind's own", wholeNumber(1)))
    .option("-q, --quiet", "print no progress and no summary")
    .addHelpText("after", EXAMPLES)
    .action(async (flags: GenerateFlags) => (await import("../generate/generate.ts")).generate(flags));
}
