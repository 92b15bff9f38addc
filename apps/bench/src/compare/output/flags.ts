import { type Command, InvalidArgumentError } from "commander";

function percentage(text: string): number {
  if (/^\d{1,9}(\.\d+)?%?$/.test(text)) return Number.parseFloat(text);
  throw new InvalidArgumentError("Expected a percentage, such as 10 or 2.5.");
}

/** The flags that a run and a comparison of saved runs share. */
export function addResultFlags(command: Command): Command {
  return command
    .option(
      "--threshold <percent>",
      "how much time or steps may grow before it is a regression",
      percentage,
      10,
    )
    .option("--json <file>", "save the results, with raw samples")
    .option("--csv <file>", "save the table as CSV")
    .option("--markdown <file>", "save the tables as Markdown")
    .option("--report <file.html>", "save a page of charts: times, memory and growth with size")
    .option("--svg <file>", "save the charts of times alone");
}
