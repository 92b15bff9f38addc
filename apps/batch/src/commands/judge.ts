/** The commands `judge`, `check`, `audit` and `suite`. Each loads the judge only when it runs. */
import { addOptions } from "@orecart/messages/command";
import type { OpenedPuzzle } from "@orecart/puzzles";
import type { Command } from "commander";
import {
  AUDIT_OPTIONS,
  type AuditOptions,
  CHECK_OPTIONS,
  type CheckOptions,
  JUDGE_OPTIONS,
  type JudgeRunOptions,
} from "../options/judge.ts";
import { SUITE_OPTIONS, type SuiteOptions } from "../options/other-commands.ts";
import { runInTerminal } from "../terminal/run.ts";
import { puzzleUnderFlags, withAnswerFlags } from "./puzzle-flags.ts";

const JUDGE_EXAMPLES = `
Examples:
  orecart judge class.zip --out grades.csv           a class download
  orecart judge class.zip --feedback pages/          and a page for each learner
  orecart judge class.zip --puzzle dish              another puzzle
  orecart judge --puzzle dish --help                 with that puzzle's own flags
  orecart judge class.zip --runtime native           with inputs of full size too
  orecart judge class/ --suite floors.jsonl          on your own cases
  orecart judge export.jsonl --puzzle problem/       a site's records, on a problem package
  orecart judge class.zip --points 20 --gradebook export.csv --gradebook-out upload.csv

A wrong solution, once graded, leaves the exit code 0. A judge-error makes it 1. With a gradebook, so does
a learner who gets no points, cannot be found there, or whose cell holds another grade.`;

const CHECK_EXAMPLES = `
Examples:
  orecart check oreRun.ts
  orecart check . --puzzle dish --points 20           a folder, for a solution of several files
  orecart check submission --format gradescope        results.json, out of 100 without --points

The exit code is 1 unless the solution is accepted.`;

const AUDIT_EXAMPLES = `
Examples:
  orecart audit --suite ours.jsonl                      the known mistakes that pass your cases
  orecart audit class/ --suite ours.jsonl -o new.jsonl  these solutions too, and a suite that catches them all
  orecart audit --puzzle problem/                       a package's submissions against their folders

The exit code is 1 if a solution does not get the verdict that it should.`;

const SUITE_EXAMPLES = `
Examples:
  orecart suite --out suite.jsonl              a case on each line
  orecart suite --out cases/                   NAME.in and NAME.ans, for other judges
  orecart suite --seed 2026 --out ours.jsonl   cases that learners cannot look up
  orecart suite --suite ours.jsonl -o cases/   your own suite, in the other format`;

export function addJudge(program: Command, opened: OpenedPuzzle): void {
  addOptions(program.command("judge"), withAnswerFlags(JUDGE_OPTIONS, opened))
    .description("grade solutions in a sandbox, a row for each learner")
    .argument("<path...>", "a class download, a site's export, a folder or a solution; - is standard input")
    .addHelpText("after", JUDGE_EXAMPLES)
    .action(async (paths: string[], options: JudgeRunOptions) => {
      const { startJudge } = await import("../judge/start.ts");
      const { JudgeSummary } = await import("../terminal/judge-summary.ts");
      const flagged = puzzleUnderFlags(options, JUDGE_OPTIONS, opened);
      const { run, setup, filler } = await startJudge(
        flagged,
        paths,
        { out: "-", ...options },
        { mayBlock: true },
      );
      const code = await runInTerminal(run, new JudgeSummary(setup, filler), options);
      process.exitCode = filler?.failed ? 1 : code;
    });
}

export function addCheck(program: Command, opened: OpenedPuzzle): void {
  addOptions(program.command("check"), withAnswerFlags(CHECK_OPTIONS, opened))
    .description("judge one person's solution, and explain the verdict")
    .argument("<path>", "a file, a folder or an archive; - is standard input")
    .addHelpText("after", CHECK_EXAMPLES)
    .action(async (path: string, options: CheckOptions) => {
      const { check } = await import("../terminal/check.ts");
      const flagged = puzzleUnderFlags(options, CHECK_OPTIONS, opened);
      process.exitCode = await check(flagged, path, options);
    });
}

export function addAudit(program: Command, opened: OpenedPuzzle): void {
  addOptions(program.command("audit"), withAnswerFlags(AUDIT_OPTIONS, opened))
    .description("find the wrong solutions that your cases accept")
    .argument("[path...]", "solutions to try besides the known mistakes, in any form that judge takes")
    .addHelpText("after", AUDIT_EXAMPLES)
    .action(async (paths: string[], options: AuditOptions) => {
      const { audit } = await import("../terminal/audit.ts");
      const flagged = puzzleUnderFlags(options, AUDIT_OPTIONS, opened);
      process.exitCode = await audit(flagged, paths, options);
    });
}

export function addSuite(program: Command, opened: OpenedPuzzle): void {
  addOptions(program.command("suite"), withAnswerFlags(SUITE_OPTIONS, opened))
    .description("write the judge's cases and their answers")
    .addHelpText("after", SUITE_EXAMPLES)
    .action(async (options: SuiteOptions) => {
      const { writeSuite } = await import("../terminal/write-suite.ts");
      await writeSuite(puzzleUnderFlags(options, SUITE_OPTIONS, opened), options);
    });
}
