import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { addGenerate } from "./commands/generate.ts";
import { addHunt } from "./commands/hunt.ts";
import { addJudge } from "./commands/judge.ts";
import { addMerge } from "./commands/merge.ts";
import { addScore } from "./commands/score.ts";
import { addShow } from "./commands/show.ts";
import { addSuite } from "./commands/suite.ts";
import { ClosedPipe } from "./output/destination.ts";
import { RunError } from "./run-error.ts";
import { paint, printable, say } from "./terminal/print.ts";

const EXAMPLES = `
Examples:
  orecart generate --count 1000 --out floors.zip
  orecart score floors.zip --out scores.csv
  orecart help score

Exit codes: 0 all was handled, 1 a row is not ok or not as expected, 2 the run could not be done.`;

const program = new Command("orecart")
  .description("Simulate grid puzzles, score them in bulk and judge solutions.")
  .version(version)
  .addHelpText("after", EXAMPLES)
  .configureOutput({ outputError: (text) => say(...text.trimEnd().split("\n").map(printable)) })
  .exitOverride();

addScore(program);
addShow(program);
addJudge(program);
addMerge(program);
addGenerate(program);
addSuite(program);
addHunt(program);

// A source may still be waiting on a pipe, so the process is ended outright.
program.parseAsync().catch((error) => process.exit(exitCodeOf(error)));

function exitCodeOf(error: unknown): number {
  if (error instanceof ClosedPipe) return 0;
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const lines =
    error instanceof RunError ? [error.message] : String((error as Error)?.stack ?? error).split("\n");
  say(`${paint("red", "error:")} ${lines.map(printable).join("\n")}`);
  return 2;
}
