/**
 * The third stage of judging: how does a file take its input and give its answers? Protocols are tried on the samples
 * until every answer is right on all of them. The search is bounded by counts of runs and work, never by the clock.
 */

import type { Mistake, Puzzle } from "@orecart/core/puzzle";
import { isStructured, mistakenValues, type Question, tokensOf } from "@orecart/grading";
import { valueText } from "@orecart/messages";
import { INPUT_PATH, isLimit } from "@orecart/sandbox";
import { LINE_ENDS } from "./arguments.ts";
import { type Channel, statementOf } from "./channel.ts";
import { byEvidence, dependsOnInput, type Fit, fitsOf, isPerfect, type Mistaken } from "./fit.ts";
import { PlaceIndex } from "./places.ts";
import { functionProtocols, scriptProtocols, sizedProtocols } from "./probes.ts";
import { hintedAnswer, type Protocol, promisedAnswer } from "./protocol.ts";
import { type Response, type Runner, shortenedOutput } from "./runner.ts";

/** The search may run one file this many times. */
const MOST_RUNS = 600;
/** The runs that end may together use five times the work that one case is allowed. */
const MOST_WORK = 5;
/** The runs that never end may together use this much. */
const MOST_WASTED_WORK = 1.6;
/** Once a run has not ended, each later one gets this share of the limit. */
const WORK_AFTER_LIMIT = 1 / 8;
/** The characters of each probe's output that are kept for a message. */
const KEPT_OUTPUT = 20_000;

/** A protocol that was tried, and its response to the first sample. `failedOn` is a later sample that gave a fault. */
export type Probe = { protocol: Protocol; response: Response; failedOn?: Question };

export type Learned = {
  /** For each answer, its channel if one was found. */
  channels: (Channel | undefined)[];
  probes: Probe[];
  /** Whether some answer has its best value at a place where it is no claim, since other values rival it. */
  isUnclear: boolean;
};

/** `mayCall` says which of the file's functions may be tried. */
export async function learn(
  runner: Runner,
  entry: number,
  samples: readonly Question[],
  { puzzle, mistakes }: { puzzle: Puzzle; mistakes: readonly Mistake[] },
  mayCall?: (name: string) => boolean,
): Promise<Learned> {
  const { answers } = puzzle;
  const { program } = runner;
  const mistaken = mistakenAnswers(puzzle, mistakes, samples);
  const fits: Fit[][] = answers.map(() => []);
  /** For each answer, how the file states it when it is run as a script. That limits which functions may. */
  const stated: ("labelled" | "bare" | undefined)[] = [];
  const probes: Probe[] = [];
  const seen = new Set<string>();
  const spent = { runs: 0, work: 0, wasted: 0 };

  function openAnswers({ call }: Protocol): number[] {
    const isAllowed = (answer: number) =>
      !call || !stated[answer] || (stated[answer] === "bare" && promisedAnswer(call.name) === answer);
    return [...answers.keys()].filter((answer) => !fits[answer].some(isPerfect) && isAllowed(answer));
  }

  async function run(protocol: Protocol, { rows }: Question): Promise<Response> {
    const response = await runner.run(protocol, rows, spent.wasted > 0 ? WORK_AFTER_LIMIT : 1);
    spent.runs++;
    spent[isLimit(response.fault) ? "wasted" : "work"] += response.work;
    return response;
  }

  async function probe(protocol: Protocol): Promise<Response> {
    const response = await run(protocol, samples[0]);
    probes.push({
      protocol,
      response: { ...response, output: shortenedOutput(response.output, KEPT_OUTPUT) },
    });
    const open = openAnswers(protocol);
    const statement = statementOf(response);
    const key = `${protocol.call?.name} ${protocol.call?.part} ${statement}`;
    // A response that is wrong on the first sample may be right on the others, unless it has been seen before.
    const isNew = !response.fault && !seen.has(key);
    if (!response.fault) seen.add(key);
    const index = new PlaceIndex(statement);
    const isPromising = (answer: number) =>
      [samples[0].expected[answer], ...mistaken[answer].map(([value]) => value)].some(
        (value) =>
          value !== undefined &&
          (isStructured(value) ||
            tokensOf(String(value)).length !== 1 ||
            index.placesOf(value, puzzle.tolerance).length > 0),
      );
    if (statement.trim() === "" || (!isNew && !open.some(isPromising))) return response;

    const responses = [response];
    for (const sample of samples.slice(1)) responses.push(await run(protocol, sample));
    probes[probes.length - 1].failedOn = samples.find((_, at) => at > 0 && responses[at].fault);
    const sampled = { protocol, responses, hint: hintedAnswer(protocol, program.files[entry].path) };
    const isBare = responses.every((each) => tokensOf(statementOf(each)).length === answers.length);
    for (const answer of open) {
      const found = fitsOf(sampled, answer, puzzle, samples, mistaken[answer]);
      fits[answer].push(...found);
      if (protocol.call || found.length === 0 || !dependsOnInput(responses)) continue;
      if (found[0].channel.label) stated[answer] = "labelled";
      else if (isBare) stated[answer] ??= "bare";
    }
    return response;
  }

  const canGoOn = () => spent.runs < MOST_RUNS && spent.work < MOST_WORK && spent.wasted < MOST_WASTED_WORK;
  let scripts = scriptProtocols(program, entry, answers.length, runner.examples.length > 0);
  let offered: Response["functions"] | undefined;
  while (scripts.length > 0 && canGoOn() && openAnswers(scripts[0]).length > 0) {
    const protocol = scripts[0];
    const response = await probe(protocol);
    const { fault, excused, hasRead, functions } = response;
    if (!fault && !excused) offered ??= functions;
    // Line ends make no difference to a run that read nothing.
    scripts = canRun(response)
      ? scripts.slice(1).filter((other) => hasRead !== false || !differOnlyInEnds(protocol, other))
      : [];
  }

  const mayWantSize =
    puzzle.squares !== undefined &&
    probes.some(({ response }) => response.hasRead !== false && canRun(response));
  for (const protocol of mayWantSize ? sizedProtocols(entry) : []) {
    if (canGoOn() && !fits.flat().some(isPerfect)) await probe(protocol);
  }

  const importing: Protocol = {
    entry,
    ends: LINE_ENDS[0],
    args: [INPUT_PATH],
    call: { name: "", form: "nothing" },
  };
  if (fits.some((each) => !each.some(isPerfect)) && !isLimit(probes[0].response.fault)) {
    // What fails under a main guard may not fail when the file is only imported.
    offered ??= (await run(importing, samples[0])).functions;
  }
  const callable = (offered ?? []).filter(({ name }) => mayCall?.(name) ?? true);
  for (const protocol of functionProtocols(program, entry, callable, answers.length)) {
    if (canGoOn() && openAnswers(protocol).length > 0) await probe(protocol);
  }

  const chosen = bestFits(fits.map((each) => each.filter(({ hasRivals }) => !hasRivals)));
  const isUnclear = chosen.some((fit, answer) =>
    fits[answer].some((other) => other.hasRivals && (!fit || other.rightCount > fit.rightCount)),
  );
  return { channels: chosen.map((fit) => fit?.channel), probes, isUnclear };
}

const canRun = ({ fault }: Response) => fault?.kind !== "compile-error" && fault?.kind !== "judge-error";

function differOnlyInEnds(a: Protocol, b: Protocol): boolean {
  return String(a.args) === String(b.args) && a.replacesExamples === b.replacesExamples;
}

function mistakenAnswers(
  puzzle: Puzzle,
  mistakes: readonly Mistake[],
  samples: readonly Question[],
): Mistaken[] {
  const byMistake = mistakes.map((mistake) =>
    samples.map(({ rows }) => mistakenValues(puzzle, mistake, rows)),
  );
  return puzzle.answers.map((_, answer) => {
    const lists = byMistake.map((bySample) => bySample.map((values) => values[answer]));
    const distinct = new Map(lists.map((values) => [JSON.stringify(values), values]));
    distinct.delete(JSON.stringify(samples.map(({ expected }) => expected[answer])));
    // Answers that hardly vary would be found in any output.
    return [...distinct.values()].filter(
      (values) => new Set(values.filter((value) => value !== undefined).map(valueText)).size > 1,
    );
  });
}

/** The best fit for each answer. One unlabelled value is not taken for two answers, unless it is right for both. */
function bestFits(fits: Fit[][]): (Fit | undefined)[] {
  const chosen: (Fit | undefined)[] = fits.map(() => undefined);
  for (const fit of fits.flat().sort(byEvidence)) {
    const { answer, label, protocol } = fit.channel;
    const isTaken = chosen.some((other) => other && String(other.values) === String(fit.values));
    const isOwn = label !== undefined || promisedAnswer(protocol.call?.name ?? "") === answer;
    if (isPerfect(fit) || isOwn || !isTaken) chosen[answer] ??= fit;
  }
  return chosen;
}
