import { RunError } from "@orecart/messages";
import type { Input, OwnFiles } from "@orecart/sources";
import { isStream } from "@orecart/sources";
import { differenceOf, type RunIdentity } from "./identity.ts";
import { findChange, type InputStamp, stampInputs } from "./input-changes.ts";
import type { RowBlock } from "./job.ts";
import { Journal } from "./journal.ts";
import type { RunOptions } from "./options.ts";
import { resolveOut } from "./output/destination.ts";
import { formatByName } from "./output/format.ts";

type Header = { identity: RunIdentity; inputs: InputStamp };

export type JournalContext = {
  inputs: readonly Input[];
  identity: RunIdentity;
  outputs: string[];
  ownFiles: OwnFiles;
};

/**
 * Opens the journal for a run into `file`. With `resume`, `finished` holds the rows that the earlier run completed.
 * If that had another release's rules, it `isRedone` from the start.
 */
export function openJournal(
  file: string | undefined,
  resume: boolean,
  { inputs, identity, outputs, ownFiles }: JournalContext,
): { journal?: Journal<Header>; finished: Iterable<RowBlock>; isRedone?: boolean } {
  const paths = inputs.filter((input): input is string => typeof input === "string" && !isStream(input));
  if (file === undefined || paths.length < inputs.length) {
    if (!resume) return { finished: [] };
    throw new RunError(
      "bad-option",
      file === undefined
        ? "--resume needs --out FILE"
        : "--resume cannot read a pipe again, nor bytes given in memory; save it to a file first",
    );
  }
  const journal = new Journal<Header>(file);
  const header = resume ? journal.readHeader() : undefined;
  const isRedone = header?.identity.job === identity.job && header?.identity.release !== identity.release;
  if (header === undefined || isRedone) {
    journal.begin((startedMs) => ({ identity, inputs: stampInputs(paths, outputs, ownFiles, startedMs) }));
    return { journal, finished: [], isRedone };
  }
  const difference = differenceOf(header.identity, identity);
  if (difference) throw cannotResume(`the options differ from those in ${journal.path} (${difference})`);
  const link = journal.findBrokenLink();
  const change = findChange(paths, header.inputs, ownFiles) ?? (link && `the target of ${link} has gone`);
  if (change) throw cannotResume(`the inputs changed after the run began (${change})`);
  return { journal, finished: journal.replay() };
}

/** The identity of the run that these options go on with, if they do. */
export function resumedIdentity({
  out,
  resume,
}: Pick<RunOptions, "out" | "resume">): RunIdentity | undefined {
  const { file } = resolveOut(out);
  const header = resume && file !== undefined ? new Journal<Header>(file).readHeader() : undefined;
  return header?.identity;
}

/** Without --format, the output's name decides. But a run that began in CSV under such a name goes on in CSV. */
export function withFormat<Options extends Partial<RunOptions>>(
  options: Options,
): Options & Pick<RunOptions, "format"> {
  const format = options.format ?? formatByName(options.out);
  const beganInCsv = !options.format && format !== "csv" && resumedIdentity(options)?.format === "csv";
  return { ...options, format: beganInCsv ? "csv" : format };
}

export function cannotResume(reason: string): RunError {
  return new RunError("cannot-resume", `cannot resume: ${reason}; run without --resume to start afresh`);
}
