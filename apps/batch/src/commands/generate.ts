import { parseWhole } from "@orecart/core/puzzle";
import { BUILT_IN, type OpenedPuzzle } from "@orecart/puzzles";
import type { Command } from "commander";
import type { GenerateFlags } from "../generate/generate.ts";
import { option } from "./option.ts";
import { puzzleOption } from "./puzzle-flags.ts";

const EXAMPLES = `
Examples:
  orecart generate --count 1000 --out floors/
  orecart generate --count 100000 --kind walled --seed 7 --out floors.zip`;

export function addGenerate(program: Command, { puzzle }: OpenedPuzzle): void {
  const kinds = [...new Set([puzzle, ...BUILT_IN])].flatMap(({ name, kinds }) =>
    kinds ? `${name}: ${kinds.join(", ")}` : [],
  );
  program
    .command("generate")
    .description("write seeded random inputs, to try the tools at scale")
    .addOption(option("-n, --count <n>", "how many", parseWhole(1, 1e9)).makeOptionMandatory())
    .requiredOption(
      "-o, --out <path>",
      "a folder, or a .zip, .tar, .tar.gz, .tgz or .jsonl file; - prints JSON Lines",
    )
    .addOption(puzzleOption())
    .addOption(option("--seed <n>", "the same seed gives the same bytes", parseWhole(0)).default(1))
    .option("--kind <name>", kinds.join("; "))
    .addOption(option("--height <n>", "rows, instead of the kind's own", parseWhole(1)))
    .addOption(option("--width <n>", "columns, instead of the kind's own", parseWhole(1)))
    .option("-q, --quiet", "print no progress and no summary")
    .addHelpText("after", EXAMPLES)
    .action(async (flags: GenerateFlags) =>
      (await import("../generate/generate.ts")).generate(puzzle, flags),
    );
}
