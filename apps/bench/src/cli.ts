#!/usr/bin/env node
import { printable } from "@orecart/messages";
import { addOptions } from "@orecart/messages/command";
import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { RACE_OPTIONS, type RaceFlags, RESULT_OPTIONS, type ResultOptions } from "./options.ts";

const HELP = `
Strategies:
  auto, hash-set, floyd, brent, gosper, nivasch, nivasch-multi, sedgewick,
  and for floors only: bitmap, step-bound, switch-graph

Workloads:
  typical, long-tails, longest, large, dense, mappings, dish, sweep,
  or a file whose default export is { initial, next, key? }, or an array of those

Peers:
  A peer is run through the shell as COMMAND PUZZLE PASSES. It reads inputs from standard input, with a
  blank line between them. It solves each once and prints a line of its answers for each, as "PART1 PART2".
  Then it solves them all PASSES times over, parsing included, and prints how many nanoseconds that took.
  An input that crashes a peer is left out for everyone.

Examples:
  orecart-bench --quick
  orecart-bench --workload ./mine.ts                           which strategy suits your sequence
  orecart-bench --quick --strategy auto --variant examples/variants/plain.ts
  orecart-bench --puzzle dish --variant a.ts --variant b.ts    whole solvers, beside ours
  orecart-bench --strategy brent,brent --workload longest      the noise of this machine
  orecart-bench --json old.json; orecart-bench --baseline old.json
  orecart-bench --gate steps --baseline old.json               exact counts, for a shared CI machine

A gate takes up to 5 times the rounds to settle, and begins none after 2 more minutes (30 s with --quick).
Variants, workloads, puzzles and peers run as trusted code, with all your permissions and no sandbox.
Exit code: 0 done, 1 a contender failed, regressed, was inconclusive or was not compared,
2 the run could not be done.`;

const COMPARE_HELP = `
It prints and saves the new run, with its changes since the old one. To redraw one run, name it twice.
Exit code: 0 done, 1 a contender failed, regressed, was inconclusive or was not compared, 2 it could not be done.`;

const program = new Command("orecart-bench")
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError("(--help lists the options)")
  .exitOverride();

addOptions(program, RACE_OPTIONS)
  .description("Compare ways of detecting loops, or whole solvers of a puzzle, yours included.")
  .addHelpText("after", HELP)
  .action(async (flags: RaceFlags) => {
    const { puzzle, peer, baseline, against } = flags;
    if (peer && puzzle === undefined) throw new Error("--peer needs --puzzle, to say what it solves");
    if (program.getOptionValueSource("threshold") === "cli" && (baseline ?? against) === undefined)
      throw new Error("--threshold needs --baseline or --against");
    if (flags.gate === "steps" && puzzle !== undefined)
      throw new Error("--gate steps cannot count inside a whole solver; gate it on time");
    if (flags.gate === "steps" && (flags.rounds ?? flags.cpuProf ?? flags.svg) !== undefined)
      throw new Error("--gate steps times nothing, so it takes no --rounds, --cpu-prof or --svg");
    if (flags.split && !flags.floors) throw new Error("--split needs --floors");
    const { compare } = await import("./compare.ts");
    process.exitCode = await compare({ timeout: puzzle === undefined ? 5 : 60, ...flags });
  });

addOptions(program.command("compare"), RESULT_OPTIONS)
  .description("compare and redraw two runs saved by --json, without running them")
  .argument("<old.json>")
  .argument("<new.json>")
  .addHelpText("after", COMPARE_HELP)
  .action(async (old: string, now: string, options: ResultOptions) => {
    const { compareSaved } = await import("./baseline/compare-saved.ts");
    process.exitCode = await compareSaved(old, now, options);
  });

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
