/** Reads the command line, and runs the command. */
import { parseArgs } from "node:util";
import { printable, RunError } from "@orecart/messages";
import { ClosedPipe } from "@orecart/pipeline";
import { type OpenedPuzzle, openPuzzle } from "@orecart/puzzles";
import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { requireFreeNames } from "./options/score.ts";
import { paint, say } from "./terminal/print.ts";

const EXAMPLES = `
Examples:
  orecart generate --count 1000 --out floors.zip
  orecart score floors.zip --out scores.csv
  orecart help score

Exit codes: 0 all was handled, 1 a row is not ok or not as expected, 2 the run could not be done.`;

/** In the order of the help. A command that is named loads only its own code. */
const COMMANDS = new Map<string, () => Promise<(program: Command, opened: OpenedPuzzle) => void>>([
  ["score", async () => (await import("./commands/score.ts")).addScore],
  ["show", async () => (await import("./commands/score.ts")).addShow],
  ["judge", async () => (await import("./commands/judge.ts")).addJudge],
  ["check", async () => (await import("./commands/judge.ts")).addCheck],
  ["audit", async () => (await import("./commands/judge.ts")).addAudit],
  ["publish", async () => (await import("./commands/publish.ts")).addPublish],
  ["merge", async () => (await import("./commands/merge.ts")).addMerge],
  ["generate", async () => (await import("./commands/generate.ts")).addGenerate],
  ["suite", async () => (await import("./commands/judge.ts")).addSuite],
  ["hunt", async () => (await import("./commands/generate.ts")).addHunt],
]);

const program = new Command("orecart")
  .description("Simulate grid puzzles, score them in bulk and judge solutions.")
  .version(version)
  .addHelpText("after", EXAMPLES)
  .configureOutput({ outputError: (text) => say(...text.trimEnd().split("\n").map(printable)) })
  .exitOverride();

// A source may still be waiting on a pipe, so after an error the process is ended outright.
main().catch((error) => process.exit(exitCodeOf(error)));

async function main(): Promise<void> {
  const chosen = await chosenPuzzle(process.argv.slice(2));
  const named = COMMANDS.get(process.argv[2]);
  for (const load of named ? [named] : COMMANDS.values()) (await load())(program, chosen);
  await program.parseAsync();
}

/** A puzzle brings flags of its own, so it is opened before the rest of the arguments are parsed. */
async function chosenPuzzle(args: string[]): Promise<OpenedPuzzle> {
  const { values, positionals } = parseArgs({
    args,
    strict: false,
    // Otherwise the p of -oparts.csv would be taken for a flag.
    options: { puzzle: { type: "string", short: "p" }, out: { type: "string", short: "o" } },
  });
  const given = typeof values.puzzle === "string" ? values.puzzle : undefined;
  const opened = ["judge", "check", "audit"].includes(positionals[0])
    ? await (await import("@orecart/judge/open")).openForJudging(given)
    : await openPuzzle(given);
  requireFreeNames(opened.puzzle);
  return opened;
}

function exitCodeOf(error: unknown): number {
  if (error instanceof ClosedPipe) return 0;
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const lines =
    error instanceof RunError ? [error.message] : String((error as Error)?.stack ?? error).split("\n");
  say(`${paint("red", "error:")} ${lines.map(printable).join("\n")}`);
  return 2;
}
