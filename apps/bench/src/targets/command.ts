import { Argument, type Command } from "commander";
import { whole } from "../flag-values.ts";
import { GROUPS, type Group, type TargetsOptions } from "./options.ts";

export const HELP = `
Groups:
  library   oreRun against the plain solution
  start     score on one file against node -e 0
  folder    score on a folder against find | xargs cat, and JSON Lines against the folder
  archives  score on a zip against unzip -p, and on a tar.gz against tar -xzOf
  expect    score with --expect, on twice as many floors, against score without it
  workers   slow floors with 2 workers against 1
  scale     ten times as many floors in each container: time and peak memory (slow, so only if named)

It needs find, xargs, cat, unzip and tar. Exit code: 0 all targets met, 1 one missed, 2 the run could not be done.`;

export function addTargets(program: Command): void {
  program
    .command("targets", { hidden: true })
    .description("measure oreRun and orecart score against their speed targets")
    .addArgument(new Argument("[group...]", "which to measure").choices(GROUPS))
    .option("--count <N>", "floors in each container", whole(1, 1e7), 100_000)
    .option("--rounds <N>", "turns that each side takes", whole(2, 1000), 7)
    .option("--dir <DIR>", "keep the generated inputs here, and use them again")
    .option("--orecart <cli.js>", "the command to measure, if it is not installed beside this one")
    .addHelpText("after", HELP)
    .action(async (groups: Group[], options: TargetsOptions) => {
      const { measureTargets } = await import("./targets.ts");
      process.exitCode = measureTargets(
        groups.length > 0 ? groups : GROUPS.filter((group) => group !== "scale"),
        options,
      );
    });
}
