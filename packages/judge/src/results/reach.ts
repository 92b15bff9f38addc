/** Did we reach a file whose form was not stated? That is so if we saw it take our input and state an answer to it. */
import {
  CAUSES,
  type Cause,
  type Diagnosis,
  isNumeric,
  isStructured,
  joined,
  printedValue,
  type Trial,
} from "@orecart/grading";
import { shortened } from "@orecart/messages";
import { type Fault, isLimit } from "@orecart/sandbox";
import {
  type Candidate,
  ImportResolver,
  readsInput,
  type SourceFile,
  writesFile,
} from "@orecart/sandbox/program";
import type { Channel } from "../protocol/channel.ts";
import { scriptAmong, WRONG_ARGUMENT } from "../protocol/diagnose.ts";
import { promisedAnswer } from "../protocol/protocol.ts";
import type { Response } from "../protocol/runner.ts";
import { Reading } from "./reading.ts";
import { type Result, statesAnswer } from "./results.ts";

/** `detail` follows the cause's own words. */
type Doubt = { cause: Cause; detail: string; at?: Fault["at"] };

/** What is known of a file besides its result: its run as a script, and the files that it uses. */
type Seen = { script?: Response; sources: SourceFile[] };

/** Undefined if the result was reached. `sameFile` are all the results of its file. */
export async function doubtOfReach(
  result: Result,
  sameFile: readonly Result[],
  { files }: Candidate,
  mostOutput: number,
): Promise<Diagnosis | undefined> {
  const probes = sameFile.find((each) => each.probes)?.probes;
  const script = probes && scriptAmong(probes).response;
  const seen = { script, sources: new ImportResolver(files).reachedFrom(files[result.entries[0]]) };
  const doubt = await doubtOf(result, seen);
  if (!doubt) return undefined;
  const { cause, detail, at } = doubt;
  const output = (result.lack?.output || trialsOf(result)[0]?.output || script?.output)?.slice(-mostOutput);
  return { verdict: "judge-error", cause, message: `${CAUSES[cause]}: ${detail}`, at, output };
}

async function doubtOf(result: Result, seen: Seen): Promise<Doubt | undefined> {
  if (result.isUnclear) return { cause: "unclear-answer", detail: printedBy(seen) };
  if (result.arity !== undefined) return doubtOfFunction(result, seen);
  return result.learned && (statesAnswer(result) || returnsParts(result, seen))
    ? doubtOfAnswers(result, result.learned, seen)
    : whyNoAnswer(result, seen);
}

/** A function such as `part1` stands for the puzzle's own, if it takes the input and its file is no script. */
function returnsParts({ learned, probes = [] }: Result, { script }: Seen): boolean {
  const arityOf = (name: string) =>
    probes.flatMap(({ response }) => response.functions).find((each) => each.name === name)?.arity;
  const takesInput = ({ protocol: { call }, isReturned }: Channel) =>
    isReturned && call !== undefined && promisedAnswer(call.name) !== undefined && arityOf(call.name) === 1;
  const isSilent = !script?.fault && !script?.excused && script?.output.trim() === "";
  return isSilent && (learned?.channels.some((channel) => channel && takesInput(channel)) ?? false);
}

function printedBy({ script }: Seen): string {
  const lines = script?.output.trim().split("\n").slice(-3).join(" ⏎ ");
  if (lines) return `it printed “${shortened(lines, 120)}”`;
  return `it printed nothing${script?.complaint ? `, and standard error ended with “${script.complaint}”` : ""}`;
}

const WRITES = "it writes a file, which may hold the answer";

const trialsOf = ({ run }: Result) => run?.trials.filter((trial) => trial !== undefined) ?? [];

/**
 * The puzzle's function that never returns an answer is plainly wrong only if nothing suggests that it is meant to be
 * used in another way. It has one parameter, prints nothing, and its file does no better as a script.
 */
function doubtOfFunction(result: Result, { script }: Seen): Doubt | undefined {
  if (statesAnswer(result)) return undefined;
  const trials = trialsOf(result);
  const isPlain = ({ fault, got, output }: Trial) =>
    fault
      ? !WRONG_ARGUMENT.test(fault.message) && fault.excuse !== "question"
      : output === "" && /^(?:undefined|null|None|)$/.test(got.join(""));
  const failsAlike = ({ fault }: Trial) =>
    fault?.message === script?.fault?.message || (isLimit(fault) && isLimit(script?.fault));
  const doesNoBetter = script?.fault
    ? trials.some(failsAlike)
    : !script?.excused && !/\d/.test(script?.output ?? "");
  if ((result.arity ?? 0) <= 1 && trials.every(isPlain) && doesNoBetter) return undefined;
  const [{ fault, got }] = trials;
  return fault
    ? { cause: "fails-first", detail: fault.message, at: fault.at }
    : {
        cause: /^[[({]/.test(`${got}`) ? "unclear-answer" : "no-answer",
        detail: `its function returned ${got}`,
      };
}

function whyNoAnswer({ lack, probes, learned }: Result, seen: Seen): Doubt {
  const { script, sources } = seen;
  const printed = printedBy(seen);
  if (script?.excused?.excuse === "question")
    return { cause: "question", detail: `${printed}, and then waited for more input`, at: script.excused.at };
  const failure = lack && lack.verdict !== "wrong-answer" ? lack : (script?.fault ?? script?.excused);
  if (failure) return { cause: "fails-first", detail: failure.message, at: failure.at };
  if (lack?.isInert) return { cause: "no-input", detail: lack.message };
  const wasCalled = probes?.some(({ protocol }) => protocol.call) && script?.output.trim() === "";
  if (lack && wasCalled) return { cause: "no-answer", detail: lack.message };
  if (!(script?.hasRead ?? sources.some(readsInput))) return { cause: "no-input", detail: printed };
  if (sources.some(writesFile)) return { cause: "no-answer", detail: `${printed}, but ${WRITES}` };
  return { cause: "no-answer", detail: learned ? `${printed}, and the same on every input` : printed };
}

/** Words such as "never leaves" may be a right answer in another form. A language's word for no value is none. */
function answersInWords({ got, right, fault }: Trial): boolean {
  const hasWords = (text = "") =>
    /\p{L}{2}/u.test(text.replace(/\b(?:NaN|undefined|null|None|Infinity)\b/gi, ""));
  return !fault && got.some((text, at) => right[at] === false && hasWords(text));
}

/**
 * A list or a boolean can be written in many ways, and we may have read one wrongly. So this returns a wrong trial
 * unless one of them plainly states a value of the right kind.
 */
function unreadableAmong(trials: Trial[]): Trial | undefined {
  const wrong = trials.filter(({ fault, right }) => !fault && right.includes(false));
  const kindOf = (value: unknown) => (Array.isArray(value) ? "list" : typeof value);
  const isPlain = ({ expected, got, right }: Trial) =>
    expected.some(
      (value, at) =>
        right[at] === false &&
        (!isStructured(value) || kindOf(printedValue(got[at] ?? "", value)) === kindOf(value)),
    );
  return wrong.some(isPlain) ? undefined : wrong[0];
}

/** It states something that depends on the input. That may still not be its answer, or not to the input that we meant. */
async function doubtOfAnswers(
  result: Result,
  { runner, channels }: NonNullable<Result["learned"]>,
  seen: Seen,
): Promise<Doubt | undefined> {
  const { lack } = result;
  const found = channels.filter((channel) => channel !== undefined);
  if ((lack || found.some(({ isByPosition }) => isByPosition)) && seen.sources.some(writesFile))
    return { cause: "no-answer", detail: `${printedBy(seen)}, but ${WRITES}` };
  const failure = lack?.verdict === "runtime-error" ? { detail: lack.message, at: lack.at } : undefined;
  if (failure && seen.script?.excused?.excuse === "question") return { cause: "question", ...failure };
  if (failure && WRONG_ARGUMENT.test(failure.detail)) return { cause: "fails-first", ...failure };

  const channel = found.find(({ protocol, varies }) => !protocol.call && varies) ?? found[0];
  const areNumbers = trialsOf(result).every(({ expected }) => expected.every(isNumeric));
  const inWords = areNumbers ? trialsOf(result).find(answersInWords) : unreadableAmong(trialsOf(result));
  if (inWords)
    return {
      cause: "unclear-answer",
      detail: `where ${joined(inWords.expected)} is right, it says “${inWords.got.join(" ")}”`,
    };
  if (channel.protocol.call) return undefined;
  const reading = new Reading(runner, channel, trialsOf(result));
  const source = await reading.source();
  const question = (what: string): Doubt => ({ cause: "question", detail: `${what}; ${printedBy(seen)}` });
  if (source === "both") return question("it reads both standard input and a file");
  // Our input stands for every file that is missing, an example too, and so may be why an answer never comes.
  if (source === "file") return failure && { cause: "fails-first", ...failure };
  const sizes = new Set(channels.map((each) => each?.protocol.size));
  if (sizes.size > 1) return question("it reads a line before the input, which may choose the part");
  if (await reading.takesOnlyFirstRow())
    return question("it reads only one line, and is right whenever that is all");
  if (!found.some((each) => each.isConfirmed) && (await reading.skipsFirstRow()))
    return question("it takes the first line for something else");
  return undefined;
}
