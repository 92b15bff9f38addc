import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PLAIN_GROUP, type Suite, type SuiteCase } from "@orecart/grading";
import { openSuite, ownSuite } from "@orecart/judge";
import { counted, printable, RunError } from "@orecart/messages";
import { beginsWith, FilePlan, isEarlierOutput, makeFolder, writeWhole } from "@orecart/pipeline";
import { PAGE_START, publish } from "@orecart/publish";
import { type OpenedPuzzle, puzzleFiles } from "@orecart/puzzles";
import type { PublishOptions } from "../options.ts";
import { say } from "./print.ts";
import { pairFiles } from "./write-suite.ts";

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
    Array.from(files, ([name, text]) => [join(out, folder, name), text] as const);
  writeSite(
    opened,
    options,
    new Map([
      [join(out, "index.html"), page],
      ...within("starters", starters),
      ...within("samples", pairFiles(samples)),
    ]),
  );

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

/** Files are replaced only in a folder that was published before. */
function writeSite(
  opened: OpenedPuzzle,
  { out, suite, reveal }: PublishOptions,
  files: Map<string, string>,
): void {
  const wasPublished = isEarlierOutput({ path: join(out, "index.html"), isEarlier: beginsWith(PAGE_START) });
  const taken = [...files.keys()].find((path) => existsSync(path));
  if (taken && !wasPublished)
    throw new RunError(
      "cannot-write",
      `cannot write ${taken}: it was not written by orecart publish; choose another --out`,
    );
  const reads = [
    ...puzzleFiles(opened),
    { flag: "--suite", path: typeof suite === "string" ? suite : undefined },
  ];
  const plan = new FilePlan({ inputs: [out], reads, writes: [] });
  const exposed = !reveal && reads.find(({ path }) => path !== undefined && plan.inputAround(path));
  if (exposed)
    throw new RunError(
      "bad-option",
      `${exposed.path} lies in ${out}, where a host would serve it too; choose another --out`,
    );
  const samples = join(out, "samples");
  for (const folder of [out, join(out, "starters"), samples]) makeFolder(folder);
  // A case that is no longer a sample must not stay public.
  const earlier = wasPublished
    ? readdirSync(samples).filter((name) => /^\d{3,}-.*\.(?:in|ans)$/.test(name))
    : [];
  const stale = earlier.map((name) => join(samples, name)).filter((path) => !files.has(path));
  new FilePlan({
    reads,
    writes: [...files.keys(), ...stale].map((path) => ({ flag: "--out", path, isEarlier: () => false })),
  });
  for (const path of stale) rmSync(path);
  for (const [path, text] of files) writeWhole(path, text);
}
