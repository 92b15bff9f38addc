import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { joined, PLAIN_GROUP, type Suite } from "@orecart/grading";
import { ownSuite } from "@orecart/judge";
import { counted, printable, RunError } from "@orecart/messages";
import { cannotWrite, FilePlan, makeFolder, writeWhole } from "@orecart/pipeline";
import { type OpenedPuzzle, puzzleFiles } from "@orecart/puzzles";
import type { SuiteOptions } from "../options.ts";
import { say } from "./print.ts";

export async function writeSuite(
  opened: OpenedPuzzle,
  { out = "-", seed, quiet }: SuiteOptions,
): Promise<void> {
  const isLines = out === "-" || /\.(?:jsonl|ndjson)$|^\/dev\//i.test(out);
  if (!isLines && /\.(?:json|csv|txt|zip|tar|t?gz)$/i.test(out)) {
    throw new RunError("cannot-write", `cannot write ${out}: expected a .jsonl file or a folder`);
  }
  if (isLines)
    new FilePlan({
      reads: puzzleFiles(opened),
      writes: [{ flag: "--out", path: out, isEarlier: () => false }],
    });
  else makeFolder(out);
  if (seed !== undefined && !quiet) say("searching for cases");
  const { suite, warnings } = await ownSuite(opened.puzzle, { seed });
  if (isLines) writeWhole(out, suiteLines(suite));
  else writePairs(out, suite);
  for (const warning of warnings) say(`warning   ${printable(warning)}`);
  const place = out === "-" ? "" : `, to ${printable(out)}`;
  if (!quiet) say(`wrote     suite ${suite.id}, ${counted(suite.cases.length, "case")}${place}`);
}

export function suiteLines({ cases, groups }: Suite): string {
  const lines = cases.map(({ id, rows, expected, group, sample }) => {
    const weight = groups.find(({ name }) => name === group)?.weight;
    const points = group === PLAIN_GROUP && weight === 1 ? {} : { group, weight };
    return `${JSON.stringify({ id, rows, expected: joined(expected), ...points, sample })}\n`;
  });
  return lines.join("");
}

function writePairs(folder: string, { cases }: Suite): void {
  // The numbers keep the order, so that the folder is the same suite when it is read back.
  const files = new Map<string, string>(
    cases.flatMap(({ id, rows, expected }, index) => {
      const stem = `${String(index + 1).padStart(3, "0")}-${id.replace(/[^\p{L}\p{N}._-]+/gu, "-")}`;
      return [
        [`${stem}.in`, `${rows.join("\n")}\n`],
        [`${stem}.ans`, `${joined(expected)}\n`],
      ] as const;
    }),
  );
  const stale = readdirSync(folder).find((name) => /\.(?:in|ans)$/.test(name) && !files.has(name));
  if (stale)
    throw new RunError(
      "cannot-write",
      `cannot write ${folder}: it holds ${stale}, of another suite; choose an empty folder`,
    );
  for (const [name, text] of files) {
    try {
      writeFileSync(join(folder, name), text);
    } catch (error) {
      throw cannotWrite(join(folder, name), error);
    }
  }
}
