/** Did we reach a file whose form was not stated? That is so if we saw it take our input and state an answer to it. */
import { CAUSES, type Cause, type Diagnosis, isRight, LONGEST_ANSWER, type Trial } from "@orecart/grading";
import { shortened } from "@orecart/messages";
import { isLimit } from "@orecart/sandbox";
import { type Candidate, ImportResolver, readsInput, writesFile } from "@orecart/sandbox/program";
import { type Channel, readAnswer } from "../protocol/channel.ts";
import { scriptAmong, WRONG_ARGUMENT } from "../protocol/diagnose.ts";
import type { Response, Runner } from "../protocol/runner.ts";
import { type Context, type Result, statesAnswer } from "./results.ts";

/** So many failed cases are run again with only their first row, to see whether the script reads any other. */
const FIRST_ROW_TRIES = 8;

/** Undefined if the result was reached. `sameFile` are all the results of its file. */
export async function doubtOfReach(
  result: Result,
  sameFile: readonly Result[],
  { files }: Candidate,
  { output }: Context,
): Promise<Diagnosis | undefined> {
  const { lack, learned, isUnclear } = result;
  const script = scriptOf(sameFile);
  const sources = new ImportResolver(files).reachedFrom(files[result.entries[0]]);
  const doubt = (cause: Cause, detail?: string, at = lack?.at): Diagnosis => ({
    verdict: "judge-error",
    cause,
    message: detail ? `${CAUSES[cause]}: ${detail}` : CAUSES[cause],
    at,
    output: (lack?.output ?? script?.output)?.slice(-output),
  });
  const printed = script?.output.trim() ? `it printed “${lastLinesOf(script.output)}”` : "it printed nothing";

  if (isUnclear) return doubt("unclear-answer", `several that depend on the input could be; ${printed}`);
  if (result.arity !== undefined) {
    if (statesAnswer(result) || failsByItself(result, script)) return undefined;
    const { fault, got } = result.run?.trials[0] ?? {};
    return fault
      ? doubt("fails-first", fault.message, fault.at)
      : doubt("no-answer", `its function returned ${got}`);
  }
  const writes = sources.some(writesFile) ? "; it writes a file, which may hold the answer" : "";
  if (!learned || !statesAnswer(result)) {
    if (script?.excused) return doubt("question", `${printed}, and then waited for more input`);
    if (lack && lack.verdict !== "wrong-answer") return doubt("fails-first", lack.message);
    if (script?.fault) return doubt("fails-first", script.fault.message, script.fault.at);
    if (lack?.isInert) return doubt("no-input", lack.message);
    const hasCalls = result.probes?.some(({ protocol }) => protocol.call) && script?.output.trim() === "";
    if (hasCalls && lack) return doubt("no-answer", lack.message + writes);
    if (!(script?.hasRead ?? sources.some(readsInput))) return doubt("no-input", printed);
    return doubt("no-answer", `${printed}, and nothing there is an answer that depends on it${writes}`);
  }

  const channels = learned.channels.filter((channel) => channel !== undefined);
  if (writes && (lack || channels.some(({ isByPosition }) => isByPosition)))
    return doubt("no-answer", printed + writes);
  const trials = result.run?.trials.filter((trial) => trial !== undefined) ?? [];
  const channel = channels.find(({ protocol, varies }) => !protocol.call && varies) ?? channels[0];
  const source = channel.protocol.call ? "argument" : await sourceOfInput(learned.runner, channel, trials);
  if (source === "both")
    return doubt("question", `it reads both standard input and a file; ${printed}`, undefined);
  // An error that keeps an answer from ever coming may be ours: we stand in for every file that is missing.
  if (
    lack?.verdict === "runtime-error" &&
    (source === "file" || script?.excused || WRONG_ARGUMENT.test(lack.message))
  )
    return doubt(script?.excused ? "question" : "fails-first", lack.message);
  if (source === "stdin" && (await wantsOneLine(learned.runner, channel, trials)))
    return doubt(
      "question",
      "it reads only one line, and is right whenever that is all of the input",
      undefined,
    );
  return undefined;
}

function scriptOf(results: readonly Result[]): Response | undefined {
  const probes = results.find((result) => result.probes)?.probes;
  return probes && scriptAmong(probes).response;
}

const lastLinesOf = (output: string) => shortened(output.trim().split("\n").slice(-3).join(" ⏎ "), 120);

/**
 * The puzzle's function that never returns an answer is plainly wrong only if nothing suggests that it is meant to be
 * used in another way. It has one parameter, prints nothing, and its file does no better as a script.
 */
function failsByItself({ run, arity = 0 }: Result, script: Response | undefined): boolean {
  const trials = run?.trials.filter((trial) => trial !== undefined) ?? [];
  const messages = new Set(trials.map(({ fault }) => fault?.message));
  const isPlain = ({ fault, got, output }: Trial) =>
    fault
      ? !WRONG_ARGUMENT.test(fault.message) && !fault.isExcusable
      : output === "" && /^(?:undefined|null|None|)$/.test(got.join(""));
  const fault = script?.fault;
  const doesNoBetter = fault
    ? messages.has(fault.message) || (isLimit(fault) && trials.some((trial) => isLimit(trial.fault)))
    : !script?.excused && !/\d/.test(script?.output ?? "");
  return arity <= 1 && trials.every(isPlain) && doesNoBetter;
}

/** Where a script takes its input from. It is found by leaving the other place empty, on two cases that it answers differently. */
async function sourceOfInput(
  runner: Runner,
  channel: Channel,
  trials: readonly Trial[],
): Promise<"stdin" | "file" | "both"> {
  const answered = trials.filter(({ got, fault }) => got[channel.answer] !== undefined && !isLimit(fault));
  const tried = [
    ...new Map(answered.toReversed().map((trial) => [trial.got[channel.answer], trial])).values(),
  ].slice(-2);
  for (const only of ["stdin", "file"] as const) {
    let isEnough = true;
    for (const trial of tried) isEnough &&= await answersAlike(runner, channel, trial, trial.rows, only);
    if (isEnough) return only;
  }
  return "both";
}

/** Whether a script is right on every input of one row, and takes no notice of any row after the first. */
async function wantsOneLine(runner: Runner, channel: Channel, trials: readonly Trial[]): Promise<boolean> {
  const single = trials.filter(({ rows }) => rows.length === 1);
  if (single.length === 0 || !single.every(isRight) || channel.protocol.size) return false;
  const failed = trials.filter((trial) => !isRight(trial) && !isLimit(trial.fault));
  for (const trial of failed.slice(-FIRST_ROW_TRIES))
    if (!(await answersAlike(runner, channel, trial, trial.rows.slice(0, 1)))) return false;
  return failed.length > 0;
}

async function answersAlike(
  runner: Runner,
  channel: Channel,
  trial: Trial,
  rows: Trial["rows"],
  only?: "stdin" | "file",
): Promise<boolean> {
  // A script that is given nothing may wait for ever, so it gets little more work than the trial took.
  const response = await runner.run(channel.protocol, rows, Math.min(1, 0.05 + 4 * trial.work), only);
  const given = readAnswer(channel, response, trial.expected);
  return (given && shortened(given, LONGEST_ANSWER)) === trial.got[channel.answer];
}
