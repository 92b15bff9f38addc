import type { Command } from "commander";
import { whole } from "../flag-values.ts";
import type { CompareOptions } from "./options.ts";

const list = (value: string, earlier: string[] = []) => [
  ...earlier,
  ...value.split(",").map((name) => name.trim()),
];
const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

const HELP = `
Strategies:
  auto, hash-set, floyd, brent, gosper, nivasch, nivasch-multi, sedgewick,
  and for floors only: bitmap, step-bound, switch-graph

Workloads:
  typical, long-tails, longest, large, dense, mappings, dish, sweep

Examples:
  orecart-bench --quick
  orecart-bench --strategy brent,floyd --workload mappings
  orecart-bench --quick --strategy auto --variant examples/variants/plain.ts
  orecart-bench --strategy brent,brent --workload longest      the noise of this machine
  orecart-bench --quick --json old.json; orecart-bench --quick --baseline old.json

A variant runs as trusted code, with all your permissions and no sandbox.
Exit code: 0 done, 1 a contender failed or regressed, 2 the run could not be done.`;

export function addCompare(program: Command): void {
  program
    .description("Compare ways of detecting loops, yours included.")
    .option("--strategy <A,B>", "the strategies to run (default: all)", list)
    .option("--workload <A,B>", "the workloads to run (default: all, or five with --quick)", list)
    .option("--floors <path>", "run on your own floors: a file, a folder or a .jsonl (repeatable)", repeated)
    .option(
      "--variant <file>",
      "enter your own oreRun or findCycle, in TypeScript or JavaScript (repeatable)",
      repeated,
    )
    .option("--large", "run oreRun variants on floors beyond the puzzle's limits too")
    .option("--quick", "fewer workloads, and fewer and shorter rounds")
    .option("--rounds <N>", "fresh processes for each contender and workload", whole(2, 1000))
    .option("--seed <N>", "seeds the inputs and the order of the rounds", whole(0, 2 ** 32 - 1), 1)
    .option("--timeout <seconds>", "the longest one pass over a workload may take", whole(1, 86_400), 5)
    .option("--json <file>", "save the results, with raw samples")
    .option("--csv <file>", "save the table as CSV")
    .option("--markdown <file>", "save the tables as Markdown")
    .option("--report <file.html>", "save a page of charts: times, memory and growth with size")
    .option("--svg <file>", "save the chart of times alone")
    .option("--baseline <file>", "compare with a run saved by --json, and exit 1 on a clear regression")
    .option("--cpu-prof <dir>", "write profiles for Chrome's DevTools, and print the hottest functions")
    .addHelpText("after", HELP)
    .action(async (options: CompareOptions) => {
      const { compare } = await import("./compare.ts");
      process.exitCode = await compare(options);
    });
}
