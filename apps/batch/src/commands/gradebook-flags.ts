import type { Command } from "commander";

export function addGradebookFlags(command: Command): Command {
  return command
    .optionsGroup("Gradebook:")
    .option(
      "--gradebook <file.csv>",
      "your export from Canvas, Moodle, Brightspace or Blackboard, or a roster",
    )
    .option("--gradebook-out <file.csv>", "write the file to upload here, with the points filled in")
    .option("--column <name>", "the column for the points, if the gradebook has several")
    .option("--overwrite", "replace the grades that cells hold, except for the excused and the locked");
}
