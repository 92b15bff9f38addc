import type { Command } from "commander";
import type { Outputs } from "../options.ts";
import { addResultFlags } from "../output/flags.ts";

const HELP = `
It prints and saves the new run, with its changes since the old one. To redraw one run, name it twice.
Exit code: 0 done, 1 a contender failed, regressed, was inconclusive or was not compared, 2 it could not be done.`;

export function addCompareSaved(program: Command): void {
  const command = program
    .command("compare")
    .description("compare and redraw two runs saved by --json, without running them")
    .argument("<old.json>")
    .argument("<new.json>");
  addResultFlags(command)
    .addHelpText("after", HELP)
    .action(async (old: string, now: string, options: Outputs & { threshold: number }) => {
      process.exitCode = await (await import("./compare-saved.ts")).compareSaved(old, now, options);
    });
}
