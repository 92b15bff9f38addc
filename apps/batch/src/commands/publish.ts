import { addOptions } from "@orecart/messages/command";
import type { OpenedPuzzle } from "@orecart/puzzles";
import type { Command } from "commander";
import { PUBLISH_OPTIONS, type PublishOptions } from "../options/other-commands.ts";
import { puzzleUnderFlags, withAnswerFlags } from "./puzzle-flags.ts";

const EXAMPLES = `
Examples:
  orecart publish --out site                                  the ore cart, with its whole suite
  orecart publish --out site --puzzle ours.ts                 only its samples and named tests
  orecart publish --out site --puzzle ours.ts --reveal        everything, for practice`;

export function addPublish(program: Command, opened: OpenedPuzzle): void {
  addOptions(program.command("publish"), withAnswerFlags(PUBLISH_OPTIONS, opened))
    .description("write a page on which people solve the puzzle, judged in their browser")
    .addHelpText("after", EXAMPLES)
    .action(async (options: PublishOptions) => {
      const { publishSite } = await import("../publish/publish.ts");
      await publishSite(puzzleUnderFlags(options, PUBLISH_OPTIONS, opened), options);
    });
}
