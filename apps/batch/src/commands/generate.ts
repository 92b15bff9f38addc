/** The commands that make inputs: `generate` and `hunt`. */
import { addOptions } from "@orecart/messages/command";
import { BUILT_IN, type OpenedPuzzle } from "@orecart/puzzles";
import type { Command } from "commander";
import {
  GENERATE_OPTIONS,
  type GenerateOptions,
  HUNT_OPTIONS,
  type HuntOptions,
} from "../options/other-commands.ts";

const GENERATE_EXAMPLES = `
Examples:
  orecart generate --count 1000 --out floors/
  orecart generate --count 100000 --kind walled --seed 7 --out floors.zip`;

const HUNT_EXAMPLES = `
Examples:
  orecart hunt --seconds 50 > long.txt
  orecart hunt --goal loop | orecart score -
  orecart hunt --seed 35 --rounds 1              find one round's floor again

Ctrl-C ends the hunt early and still prints the best floor.`;

export function addGenerate(program: Command, { puzzle }: OpenedPuzzle): void {
  const kinds = [...new Set([puzzle, ...BUILT_IN])].flatMap(({ name, kinds }) =>
    kinds ? `${name}: ${kinds.join(", ")}` : [],
  );
  const kind = { ...GENERATE_OPTIONS.kind, help: kinds.join("; ") };
  addOptions(program.command("generate"), { ...GENERATE_OPTIONS, kind })
    .description("write seeded random inputs, to try the tools at scale")
    .addHelpText("after", GENERATE_EXAMPLES)
    .action(async (options: GenerateOptions) => {
      const { generate } = await import("../generate/generate.ts");
      await generate(puzzle, options);
    });
}

export function addHunt(program: Command): void {
  addOptions(program.command("hunt"), HUNT_OPTIONS)
    .description("search for the legal floor with the longest run or loop, and print it")
    .addHelpText("after", HUNT_EXAMPLES)
    .action(async (options: HuntOptions) => {
      const { hunt } = await import("../terminal/hunt.ts");
      await hunt(options);
    });
}
