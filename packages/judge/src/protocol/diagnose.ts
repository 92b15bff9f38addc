/** Says why a file gave no answer. It describes the file as it is meant to be run, and never one of our probes. */
import type { Puzzle } from "@orecart/core/puzzle";
import type { Diagnosis } from "@orecart/grading";
import { joined, type Question } from "@orecart/grading";
import { shortened, valueText } from "@orecart/messages";
import { isLimit } from "@orecart/sandbox";
import type { SourceFile } from "@orecart/sandbox/program";
import { readsInput } from "@orecart/sandbox/program";
import { hasReturned, readAnswer } from "./channel.ts";
import type { Learned, Probe } from "./learn.ts";
import { isNamedAsSolution } from "./probes.ts";
import { promisedAnswer } from "./protocol.ts";
import { shortenedOutput } from "./runner.ts";

/** `sample` is the one that the probes were run on, and `output` how many characters of output to keep. */
export type Circumstances = { puzzle: Puzzle; file: SourceFile; sample: Question; output: number };

/** `isInert` marks a file that neither reads nor states anything, such as a helper or a viewer. */
export type FileDiagnosis = Diagnosis & { isInert?: boolean };

/** The errors of code that was given a value of another kind than it takes, or that needs a newer toolchain. */
export const WRONG_ARGUMENT =
  /ImportError|not a function|not iterable|has no attribute|positional argument|takes a &str|expected str|must be (?:a )?str|must be of type|unhashable/;

/** The run that shows best what the file does as a script. */
export function scriptAmong(probes: readonly Probe[]): Probe {
  const scripts = probes.filter(({ protocol }) => !protocol.call);
  const clean = scripts.filter(({ response }) => !response.fault && !response.excused);
  return clean.find(({ response }) => response.output.trim()) ?? clean[0] ?? scripts[0];
}

export function diagnose({ channels, probes }: Learned, circumstances: Circumstances): FileDiagnosis {
  const { puzzle, file } = circumstances;
  const script = scriptAmong(probes);
  const found = channels.find(Boolean)?.protocol;
  const calls = probes.filter(({ protocol: { call } }) => call && isNamedAsSolution(call.name));
  const forMissing = calls.filter(({ protocol: { call } }) => {
    const promised = promisedAnswer(call?.name ?? "");
    return promised !== undefined && promised < channels.length && !channels[promised];
  });

  if (found) {
    // The function that works shows in what form the other takes its input.
    const sibling = forMissing.find(({ protocol }) => found.call && protocol.call?.form === found.call.form);
    return describe(
      sibling ?? probes.find(({ protocol }) => protocol === found) ?? script,
      channels,
      circumstances,
    );
  }
  const { excused, fault = excused, output, hasRead = readsInput(file) } = script.response;
  if (fault || hasRead || /\d/.test(output)) return describe(script, channels, circumstances);

  const [first] = forMissing.length > 0 ? forMissing : calls;
  const name = first?.protocol.call?.name;
  if (name === undefined) {
    const wanted = puzzle.entry ? `no function named ${puzzle.entry}, and ` : "";
    const message = `found ${wanted}nothing that prints or returns an answer`;
    return { verdict: "wrong-answer", message, isInert: true };
  }
  const call = intendedCall(calls.filter(({ protocol }) => protocol.call?.name === name));
  if (call) return describe(call, channels, circumstances);
  const message = `cannot tell what input ${nameOf(name)} takes, since it fails on the text, the lines, a grid and a path`;
  return { verdict: "judge-error", cause: "fails-first", message };
}

/** Of the calls of one function, the one that was given its input in the form that it takes, if that shows. */
function intendedCall(calls: Probe[]): Probe | undefined {
  const ended = calls.filter(({ response }) => !response.fault);
  const hasNumber = ({ response }: Probe) => /[1-9]/.test(response.returned?.shown + response.output);
  if (ended.length > 0) return ended.find(hasNumber) ?? ended[0];
  const messageOf = ({ response }: Probe) => response.fault?.message ?? "";
  const taken = calls.filter((call) => !WRONG_ARGUMENT.test(messageOf(call)));
  const isTelling = taken.length < calls.length || new Set(calls.map(messageOf)).size === 1;
  return calls.find(({ response }) => isLimit(response.fault)) ?? (isTelling ? taken[0] : undefined);
}

function describe(
  { protocol, response }: Probe,
  channels: Learned["channels"],
  circumstances: Circumstances,
): Diagnosis {
  const { puzzle, sample } = circumstances;
  const { excused, fault = excused, returned, hasRead, complaint } = response;
  const missing = [...channels.keys()].filter((answer) => !channels[answer]);
  const hasOthers = missing.length < channels.length;
  const names = missing.map((answer) => puzzle.answers[answer]).join(" and ");
  const output = shortenedOutput(response.output, circumstances.output);
  const failure = { rows: sample.rows, expected: joined(sample.expected) };
  if (fault) {
    const wasRun = fault.kind !== "compile-error" && fault.kind !== "judge-error";
    const message = fault.message + (hasOthers ? `, so ${names} is missing` : "");
    return {
      verdict: fault.kind,
      message,
      at: fault.at,
      cause: fault.cause,
      output,
      failure: wasRun ? failure : undefined,
    };
  }

  const printed = shortened(response.output.trim().split("\n").slice(-3).join(" ⏎ "), 120);
  const isReturned = returned && (hasReturned(response) || !printed);
  const gave = isReturned
    ? `${nameOf(protocol.call?.name ?? "")} returned ${returned.shown}`
    : `it printed ${printed ? `“${printed}”` : "nothing to standard output"}`;
  const expected = `expected ${missing.map((answer) => valueText(sample.expected[answer])).join(" and ")}`;
  const what =
    channels.length === 1
      ? expected
      : `${names} ${missing.length > 1 ? "are" : "is"} missing or wrong: ${expected}`;
  const unread = hasRead === false && !protocol.call ? ", and read no input" : "";
  const aside = complaint && !printed ? `; standard error ended with “${complaint}”` : "";
  const given = channels.map((channel, answer) => {
    if (!channel) return "?";
    return channel.protocol === protocol
      ? readAnswer(channel, response, sample.expected)
      : valueText(sample.expected[answer]);
  });
  const got = hasOthers ? given.join(" ") : isReturned ? returned.shown : printed || "nothing";
  return {
    verdict: "wrong-answer",
    message: `${what}, but ${gave}${unread}${aside}`,
    output,
    failure: { ...failure, got },
  };
}

const nameOf = (name: string) => (name === "default" ? "its default export" : name);
