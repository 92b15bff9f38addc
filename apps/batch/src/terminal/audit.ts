import type { JudgedPuzzle } from "@orecart/judge/open";
import { counted, printable, RunError } from "@orecart/messages";
import { checkOptions } from "@orecart/messages/options";
import { beginsWith, FilePlan, formatter, writeWhole } from "@orecart/pipeline";
import { puzzleFiles } from "@orecart/puzzles";
import { auditPackage } from "../audit/audit-package.ts";
import { auditSuite } from "../audit/audit-suite.ts";
import { AUDIT_COLUMNS } from "../audit/finding.ts";
import { type AuditOptions, JUDGE_OPTIONS } from "../options/judge.ts";
import { say } from "./print.ts";
import { suiteLines } from "./write-suite.ts";

/** Returns the exit code: 1 if any solution does not get the verdict that it should. */
export async function audit(opened: JudgedPuzzle, paths: string[], given: AuditOptions): Promise<number> {
  const { out, format, quiet, ...options } = given;
  const { problem } = opened;
  if (problem && (paths.length > 0 || out !== undefined))
    throw new RunError(
      "bad-option",
      "a package is audited on its own submissions, so it takes no paths and no --out",
    );
  if (out !== undefined && !/\.(?:jsonl|ndjson)$/i.test(out))
    throw new RunError("cannot-write", `cannot write ${out}: expected a .jsonl file`);
  new FilePlan({
    inputs: paths,
    reads: [
      ...puzzleFiles(opened),
      { flag: "--suite", path: typeof options.suite === "string" ? options.suite : undefined },
    ],
    writes: [{ flag: "--out", path: out, isEarlier: beginsWith(/^\{"id":.*"rows":/) }],
  });

  const judging = { ...checkOptions(JUDGE_OPTIONS, {}).options, ...options };
  const { findings, lines, mended } = problem
    ? { ...(await auditPackage(opened, problem, judging)), mended: undefined }
    : await auditSuite(opened, paths, judging, out !== undefined);
  if (!problem && !opened.puzzle.mistakes && paths.length === 0)
    throw new RunError(
      "no-input",
      `the puzzle ${opened.puzzle.name} has no known mistakes${opened.options ? " under these flags" : ""}; give some solutions to try`,
    );
  if (mended && out !== undefined) {
    writeWhole(out, suiteLines(mended));
    lines.push(`wrote     suite ${mended.id}, ${counted(mended.cases.length, "case")}, to ${out}`);
  }
  const { header, rows } = formatter(AUDIT_COLUMNS, { format, excel: false });
  writeWhole(undefined, header + rows(findings));
  if (!quiet) say(...lines.map(printable));
  return findings.some(({ isSurprise }) => isSurprise) ? 1 : 0;
}
