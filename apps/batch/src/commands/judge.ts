import { LAYOUTS, type Layout } from "@orecart/judge/layouts";
import { DEFAULT_LIMITS } from "@orecart/judge/limits";
import { type Command, Option } from "commander";
import { byteSize, formatBytes, wholeNumber } from "../flag-values.ts";
import { option } from "./option.ts";
import { addPipelineFlags, type PipelineFlags } from "./pipeline-flags.ts";

const EXAMPLES = `
Examples:
  orecart judge class.zip --out grades.csv           a class download
  orecart judge class.zip --feedback pages/          and a page for each learner
  orecart judge oreRun.ts                            your own solution
  orecart judge class/ --suite floors.jsonl          on your own floors

A wrong solution, once graded, leaves the exit code 0. Only a judge-error makes it 1.`;

const MIB = 2 ** 20;

export type JudgeFlags = PipelineFlags & {
  feedback?: string;
  report?: string;
  suite?: string;
  layout?: Layout;
  maxWork: number;
  maxMemory: number;
  maxOutput: number;
  maxSeconds: number;
  maxSourceSize: number;
};

export function addJudge(program: Command): void {
  const { work, memory, output, seconds } = DEFAULT_LIMITS;
  const command = program
    .command("judge")
    .description("grade oreRun solutions in a sandbox, a row for each learner")
    .argument("<path...>", "a class download, a folder or a solution; - is standard input")
    .optionsGroup("Judging:")
    .option("--feedback <dir>", "write a Markdown page for each learner here")
    .option("--suite <path>", "use these floors: a file, a folder, an archive or JSON Lines")
    .addOption(
      new Option("--layout <name>", "how the download is laid out, instead of detecting it").choices(LAYOUTS),
    );
  addPipelineFlags(command)
    .optionsGroup("Output:")
    .option("--expect <file.csv>", "compare the verdicts with an earlier run's")
    .option("--report <file.html>", "also write a page of verdicts, mistakes and counterexamples")
    .optionsGroup("Limits on a solution:")
    .addOption(
      option("--max-work <n>", "millions of branches and calls, for each floor", wholeNumber(1)).default(
        work,
      ),
    )
    .addOption(
      option("--max-memory <size>", "memory held at once, at least 1M", memorySize).default(
        memory,
        formatBytes(memory),
      ),
    )
    .addOption(
      option(
        "--max-output <n>",
        "characters of console output kept, for each floor",
        wholeNumber(0, MIB),
      ).default(output),
    )
    .addOption(
      option("--max-seconds <n>", "the wall-clock backstop, for each floor", wholeNumber(1, 86_400)).default(
        seconds,
      ),
    )
    .addOption(
      option("--max-source-size <size>", "largest source file", byteSize(64 * MIB)).default(
        MIB,
        formatBytes(MIB),
      ),
    )
    .addHelpText("after", EXAMPLES)
    .action(async (paths: string[], flags: JudgeFlags) => {
      process.exitCode = await (await import("../judge/judge.ts")).judge(paths, flags);
    });
}

function memorySize(text: string): number {
  const bytes = byteSize(2047 * MIB)(text);
  if (bytes >= MIB) return bytes;
  throw new Error("Expected at least 1M. A bare number is in bytes.");
}
