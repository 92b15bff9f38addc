import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { joined, PLAIN_GROUP, type Suite, type SuiteCase } from "@orecart/grading";
import { openSuite, ownSuite } from "@orecart/judge";
import { counted, printable, RunError } from "@orecart/messages";
import { cannotWrite, FilePlan, makeFolder, writeWhole } from "@orecart/pipeline";
import { type OpenedPuzzle, puzzleFiles } from "@orecart/puzzles";
import type { SuiteOptions } from "../options/other-commands.ts";
import { say } from "./print.ts";

const PAIRS_HOLD_LESS =
  "pairs of .in and .ans do not say which cases are samples, nor their groups, titles or notes";

export async function writeSuite(opened: OpenedPuzzle, options: SuiteOptions): Promise<void> {
  const { out = "-", seed, quiet } = options;
  const given = typeof options.suite === "string" ? options.suite : undefined;
  if (given !== undefined && seed !== undefined)
    throw new RunError(
      "bad-option",
      "--seed searches for a new suite, and --suite names one; give one of them",
    );
  const isLines = out === "-" || /\.(?:jsonl|ndjson)$|^\/dev\//i.test(out);
  if (!isLines && /\.(?:json|csv|txt|zip|tar|t?gz)$/i.test(out)) {
    throw new RunError("cannot-write", `cannot write ${out}: expected a .jsonl file or a folder`);
  }
  const plan = new FilePlan({
    reads: [...puzzleFiles(opened), { flag: "--suite", path: given }],
    writes: [],
  });
  const addOutputs = (paths: string[]) =>
    plan.add(paths.map((path) => ({ flag: "--out", path, isEarlier: () => false })));
  if (isLines) addOutputs([out]);
  else makeFolder(out);
  if (seed !== undefined && !quiet) say("searching for cases");
  const { suite, warnings } = await (given === undefined
    ? ownSuite(opened.puzzle, { seed })
    : openSuite(opened, options, false));
  if (isLines) writeWhole(out, suiteLines(suite));
  else {
    const files = pairFiles(suite.cases);
    addOutputs([...files.keys()].map((name) => join(out, name)));
    writePairs(out, files);
  }
  const hasMore = suite.cases.some(
    ({ group, sample, title, note }) => group !== PLAIN_GROUP || sample || title || note,
  );
  const loss = given !== undefined && !isLines && hasMore ? [PAIRS_HOLD_LESS] : [];
  for (const warning of [...warnings, ...loss]) say(`warning   ${printable(warning)}`);
  const place = out === "-" ? "" : `, to ${printable(out)}`;
  if (!quiet) say(`wrote     suite ${suite.id}, ${counted(suite.cases.length, "case")}${place}`);
}

export function suiteLines({ cases, groups }: Suite): string {
  const lines = cases.map(({ id, rows, expected, group, sample, title, note }) => {
    const weight = groups.find(({ name }) => name === group)?.weight;
    const points = group === PLAIN_GROUP && weight === 1 ? {} : { group, weight };
    return `${JSON.stringify({ id, rows, expected: expected.length === 1 ? expected[0] : joined(expected), ...points, sample: sample || undefined, title, note })}\n`;
  });
  return lines.join("");
}

/** The numbers in the names keep the order, so that the folder is the same suite when it is read back. */
export function pairFiles(cases: readonly SuiteCase[]): Map<string, string> {
  return new Map(
    cases.flatMap(({ id, rows, expected }, index) => {
      // A case that has no id of its own is named by its path.
      const name = id.replace(/^.*\/(?:\d{3,}-)?|\.(?:in|txt)$/g, "").replace(/[^\p{L}\p{N}._-]+/gu, "-");
      const stem = `${String(index + 1).padStart(Math.max(3, String(cases.length).length), "0")}-${name}`;
      return [
        [`${stem}.in`, `${rows.join("\n")}\n`],
        [`${stem}.ans`, `${joined(expected)}\n`],
      ] as const;
    }),
  );
}

function writePairs(folder: string, files: Map<string, string>): void {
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
