import type { OpenedPuzzle } from "@orecart/puzzles";
import type { Command } from "commander";
import { addLimitFlags } from "./pipeline-flags.ts";
import { addPuzzleFlags } from "./puzzle-flags.ts";

const EXAMPLES = `
Examples:
  orecart show floor.txt                          the path, in the terminal
  orecart show class.zip/ada.zip/a.txt            a name from the file column
  orecart show 'floors.jsonl#7' --html run.html   a replay to step through and edit
  orecart show map.txt --puzzle route --svg route.svg`;

export function addShow(program: Command, chosen: OpenedPuzzle): void {
  const command = program
    .command("show")
    .description("draw one input and how it ends, in the terminal, as SVG or as a replay")
    .argument("<file>", "a file, or a name from the file column of score; - is standard input")
    .optionsGroup("Output:")
    .option("--svg <file>", "also write a picture")
    .option("--html <file>", "also write a page; a replay, if the puzzle has one");
  addLimitFlags(addPuzzleFlags(command, chosen.puzzle))
    .addHelpText("after", EXAMPLES)
    .action(async (name: string, flags: object) => {
      const { show } = await import("../terminal/show.ts");
      process.exitCode = await show(chosen, name, flags);
    });
}
