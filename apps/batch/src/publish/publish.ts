import { join } from "node:path";
import { PLAIN_GROUP, type Suite, type SuiteCase } from "@orecart/grading";
import { openSuite, ownSuite } from "@orecart/judge";
import { counted, listed, printable, RunError } from "@orecart/messages";
import { FilePlan, type Read } from "@orecart/pipeline";
import { publish } from "@orecart/publish";
import { type OpenedPuzzle, puzzleFiles } from "@orecart/puzzles";
import type { PublishOptions } from "../options/other-commands.ts";
import { say } from "../terminal/print.ts";
import { pairFiles } from "../terminal/write-suite.ts";
import { writeFolder } from "./write-folder.ts";

export async function publishSite(opened: OpenedPuzzle, options: PublishOptions): Promise<void> {
  const { out, quiet } = options;
  const { suite, warnings: suiteWarnings } = await openSuite(opened, options, false);
  // A built-in puzzle and its suite are public already.
  const reveals =
    options.reveal === true || (typeof opened.source === "string" && options.suite === undefined);
  const shown = await casesToShow(opened, suite, options.suite !== undefined, reveals);
  const samples = shown.filter(({ sample }) => sample);
  const { page, starters, warnings } = await publish({ opened, suite, shown, reveals });
  const within = (folder: string, files: Map<string, string>) =>
    Array.from(files, ([name, text]) => [`${folder}/${name}`, text] as const);
  const reads = [
    ...puzzleFiles(opened),
    { flag: "--suite", path: typeof options.suite === "string" ? options.suite : undefined },
  ];
  if (!reveals) requireUnserved(out, reads);
  const edited = writeFolder(
    out,
    page,
    new Map([...within("starters", starters), ...within("samples", pairFiles(samples))]),
    reads,
  );
  if (edited.length > 0) warnings.push(`kept your own ${listed(edited)}, which a host will serve too`);

  const named = shown.filter(({ title }) => title).length;
  const held = `${counted(samples.length, "sample")} and ${counted(named, "named test")}`;
  const summary = [
    `wrote     ${join(out, "index.html")}, ${counted(starters.size, "starter")} and ${counted(samples.length, "sample")}`,
    reveals
      ? `holds     ${held}, all ${counted(suite.cases.length, "case")}, the solver and the known mistakes; anyone can read them`
      : `holds     only ${held}: no solver, no mistakes and no other case (--reveal puts everything in)`,
  ];
  say(
    ...[...(quiet ? [] : summary), ...[...suiteWarnings, ...warnings].map((text) => `warning   ${text}`)].map(
      printable,
    ),
  );
}

/** The samples and the named tests. If a user's suite marks none, those of the puzzle's own cases stand in. */
async function casesToShow(
  { puzzle }: OpenedPuzzle,
  suite: Suite,
  isOwn: boolean,
  reveals: boolean,
): Promise<SuiteCase[]> {
  const markedIn = ({ cases }: Suite) => cases.filter(({ sample, title }) => sample || title);
  const marked = markedIn(suite);
  if (marked.length > 0) return marked;
  const standIns = isOwn && puzzle.cases ? markedIn((await ownSuite(puzzle)).suite) : [];
  if (standIns.length > 0 || !reveals) return standIns;
  return suite.samples.map(({ rows, expected }) => ({
    id: "example",
    rows,
    expected,
    group: PLAIN_GROUP,
    sample: true,
  }));
}

function requireUnserved(out: string, reads: Read[]): void {
  const plan = new FilePlan({ inputs: [out], writes: [] });
  const exposed = reads.find(({ path }) => path !== undefined && plan.inputAround(path));
  if (exposed)
    throw new RunError(
      "bad-option",
      `${exposed.path} lies in ${out}, where a host would serve it too; choose another --out`,
    );
}
