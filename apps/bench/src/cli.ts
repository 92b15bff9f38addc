#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { version } from "../package.json";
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
    console.error(`error: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 2;
  }
}
