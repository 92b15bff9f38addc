#!/usr/bin/env node
import { printable } from "@orecart/messages";
import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { addCompareSaved } from "./compare/baseline/command.ts";
import { addCompare } from "./compare/command.ts";
import { addJudging } from "./judging/command.ts";
import { addPeers } from "./peers/command.ts";
import { addTargets } from "./targets/command.ts";

const program = new Command("orecart-bench")
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError("(--help lists the options)")
  .exitOverride();

addCompare(program);
addCompareSaved(program);
addTargets(program);
addJudging(program);
addPeers(program);

// A closed pipe, as after `| head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    console.error(`error: ${printable(error instanceof Error ? error.message : String(error))}`);
    process.exitCode = 2;
  }
}
