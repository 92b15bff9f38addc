import { addOptions } from "@orecart/messages/command";
import { Argument, Command } from "commander";
import { measureFunctions } from "./functions.ts";
import { judging, scriptJudging } from "./judging.ts";
import {
  FUNCTIONS_OPTIONS,
  type FunctionsOptions,
  GROUPS,
  type Group,
  JUDGING_OPTIONS,
  type JudgingOptions,
  TARGETS_OPTIONS,
  type TargetsOptions,
} from "./options.ts";
import { measureTargets } from "./targets.ts";

const HELP = `
Groups:
  library   oreRun against the plain solution
  start     score on one file against node -e 0
  folder    score on a folder against find | xargs cat
  archives  score on a zip against unzip -p, and on a tar.gz against tar -xzOf
  expect    score with --expect, on twice as many floors, against score without it
  workers   slow floors with 2 workers against 1
  scale     ten times as many floors in each container: time and peak memory (slow, so only if named)
  builds    5,000 floors and ten times --count with --out, against another build, and the main thread's share (only if named)

It needs find, xargs, cat, unzip and tar.`;

const program = new Command("pnpm perf").description(
  "Measure Orecart against its speed targets. The exit code is 1 if one is missed.",
);

addOptions(program.command("targets"), TARGETS_OPTIONS)
  .description("measure oreRun and orecart score")
  .addArgument(new Argument("[group...]", "which to measure").choices(GROUPS))
  .addHelpText("after", HELP)
  .action((groups: Group[], options: TargetsOptions) => {
    const usual = GROUPS.filter((group) => group !== "scale" && group !== "builds");
    process.exitCode = measureTargets(groups.length > 0 ? groups : usual, options);
  });

addOptions(program.command("functions"), FUNCTIONS_OPTIONS)
  .description("measure score() and judge() as a server calls them: again and again, and many at once")
  .action((options: FunctionsOptions) => {
    process.exitCode = measureFunctions(options);
  });

addOptions(program.command("judging"), JUDGING_OPTIONS)
  .description("time orecart judge on invented classes, against another build")
  .action((options: JudgingOptions) => {
    process.exitCode = judging(options);
  });

program
  .command("judging-scripts")
  .description("time orecart judge on 30 ordinary scripts for each of the other puzzles")
  .action(() => {
    process.exitCode = scriptJudging();
  });

await program.parseAsync();
