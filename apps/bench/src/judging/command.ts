import type { Command } from "commander";
import { wholeNumber } from "../whole-number.ts";

export type JudgingOptions = { submissions: number; json?: string };

export function addJudging(program: Command): void {
  program
    .command("judging")
    .description("time `orecart judge` on an invented class, against the plain solution in the same sandbox")
    .option(
      "--submissions <N>",
      "the size of the class; each takes about 2 seconds in all",
      wholeNumber(2, 9999),
      200,
    )
    .option("--json <file>", "save the results")
    .action(async (options: JudgingOptions) => (await import("./judging.ts")).judging(options));
}
