import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import { whole } from "../flag-values.ts";
import type { CompareOptions, Variant } from "./options.ts";
import { addResultFlags } from "./output/flags.ts";

const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

// A file's own name may have a comma or an equals sign in it.

function list(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...(existsSync(value) ? [value] : value.split(",").map((name) => name.trim()))];
}

function labelled(value: string, earlier: Variant[] = []): Variant[] {
  const [, label, file = value] = (!existsSync(value) && /^([^=]+)=(.+)$/s.exec(value)) || [];
  return [...earlier, { label, file }];
}

const HELP = `
Strategies:
  auto, hash-set, floyd, brent, gosper, nivasch, nivasch-multi, sedgewick,
  and for floors only: bitmap, step-bound, switch-graph

Workloads:
  typical, long-tails, longest, large, dense, mappings, dish, sweep,
  or a file whose default export is { initial, next, key? }, or an array of those

Examples:
  orecart-bench --quick
  orecart-bench --workload ./mine.ts                           which strategy suits your sequence
  orecart-bench --quick --strategy auto --variant examples/variants/plain.ts
  orecart-bench --puzzle dish --variant a.ts --variant b.ts    whole solvers, beside ours
  orecart-bench --strategy brent,brent --workload longest      the noise of this machine
  orecart-bench --json old.json; orecart-bench --baseline old.json

A gate takes up to 5 times the rounds to settle, and begins none after 2 more minutes (30 s with --quick).
Variants, workloads, puzzles and peers run as trusted code, with all your permissions and no sandbox.
Exit code: 0 done, 1 a contender failed, regressed, was inconclusive or was not compared,
2 the run could not be done.`;

export function addCompare(program: Command): void {
  program
    .description("Compare ways of detecting loops, or whole solvers of a puzzle, yours included.")
    .option("--strategy <A,B>", "the strategies to run (default: all)", list)
    .option("--workload <A,B|file>", "the workloads to run (default: all, or five with --quick)", list)
    .option("--floors <path>", "run on your own floors: a file, a folder or a .jsonl (repeatable)", repeated)
    .option(
      "--variant <[label=]file>",
      "enter your own oreRun, findCycle or solver, in TypeScript or JavaScript (repeatable)",
      labelled,
    )
    .addOption(
      new Option("--puzzle <name|file>", "race whole solvers of this puzzle").conflicts([
        "strategy",
        "workload",
        "floors",
        "large",
      ]),
    )
    .option(
      "--peer <command>",
      "with --puzzle, enter another program: see peers --help (repeatable)",
      repeated,
    )
    .option("--large", "run oreRun variants on floors beyond the puzzle's limits too")
    .option("--quick", "fewer workloads, and fewer and shorter rounds")
    .option("--rounds <N>", "fresh processes for each contender and workload", whole(2, 1000))
    .option("--seed <N>", "seeds the inputs and the order of the rounds", whole(0, 2 ** 32 - 1), 1)
    .option(
      "--timeout <seconds>",
      "the longest one pass over a workload may take (default: 5, or 60 with --puzzle)",
      whole(1, 86_400),
    )
    .option("--cpu-prof <dir>", "write profiles for Chrome's DevTools, and print the hottest functions")
    .option("--baseline <file>", "gate every contender against a run saved by --json")
    .addOption(
      new Option("--against <label>", "gate the variants against this contender of the same run").conflicts(
        "baseline",
      ),
    );
  addResultFlags(program)
    .addHelpText("after", HELP)
    .action(async (flags: Omit<CompareOptions, "timeout"> & { timeout?: number }) => {
      const { puzzle, peer, baseline, against } = flags;
      if (peer && puzzle === undefined) throw new Error("--peer needs --puzzle, to say what it solves");
      if (program.getOptionValueSource("threshold") === "cli" && (baseline ?? against) === undefined)
        throw new Error("--threshold needs --baseline or --against");
      const { compare } = await import("./compare.ts");
      process.exitCode = await compare({ timeout: puzzle === undefined ? 5 : 60, ...flags });
    });
}
