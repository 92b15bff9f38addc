/** Finds the channels by which one answer can be read from a protocol's responses to the samples. */

import type { Question, Value } from "@orecart/grading";
import {
  type Checking,
  checkAnswers,
  isNumeric,
  isSameAnswer,
  isStructured,
  joined,
  tokensOf,
} from "@orecart/grading";
import { valueText } from "@orecart/messages";
import { type Channel, hasReturned, readAnswer, statementOf } from "./channel.ts";
import { claimIn, logsNames, withoutMeasurements } from "./labels.ts";
import { Looseness, type Place, PlaceIndex, type Token } from "./places.ts";
import { type Protocol, promisedAnswer } from "./protocol.ts";
import { hasRivals, lastValues } from "./rivals.ts";
import type { Response } from "./runner.ts";

/** Why a channel is believed to hold an answer, from the weakest reason to the strongest. */
export enum Evidence {
  /** The solution itself says so, though the values are wrong. */
  Claimed,
  RightOnSome,
  KnownMistake,
  RightOnAll,
}

export type Fit = {
  channel: Channel;
  evidence: Evidence;
  /** What was read on each sample, and on how many that is right. */
  values: (string | undefined)[];
  rightCount: number;
  /** Whether every sample ran without a fault. */
  isClean: boolean;
  /** Set if other values make this one no claim. */
  hasRivals?: boolean;
};

/** One protocol's responses to the samples. `hint` is the answer that its names or arguments point to. */
export type Sampled = { protocol: Protocol; responses: Response[]; hint?: number };

/** What each known mistake gives for one answer on each sample. */
export type Mistaken = (Value | undefined)[][];

const FIRST_NUMBER: Place = { kind: "number", looseness: Looseness.Anywhere, context: "", nth: 0 };

export const isPerfect = ({ evidence, isClean, hasRivals }: Fit) =>
  evidence === Evidence.RightOnAll && isClean && !hasRivals;

/** Sorts the best first. */
export function byEvidence(a: Fit, b: Fit): number {
  const varies = ({ channel }: Fit) => Number(channel.varies);
  return (
    b.evidence - a.evidence || b.rightCount - a.rightCount || +b.isClean - +a.isClean || varies(b) - varies(a)
  );
}

/** Whether the responses show that the solution looked at our input, and not only at one of its own. */
export function dependsOnInput(responses: readonly Response[]): boolean {
  const statements = responses.map((response) => withoutMeasurements(statementOf(response)));
  return responses.some(({ hasRead }) => hasRead) || new Set(statements).size > 1;
}

export function fitsOf(
  { protocol, responses, hint }: Sampled,
  answer: number,
  puzzle: Checking,
  samples: readonly Question[],
  mistaken: Mistaken,
): Fit[] {
  const { answers, tolerance, accepts } = puzzle;
  const statements = responses.map(statementOf);
  const promised = answers.length > 1 ? promisedAnswer(protocol.call?.name ?? "") : undefined;
  const givesOneValue = statements.every((statement) => tokensOf(statement).length <= 1);
  if (promised !== undefined && promised !== answer && givesOneValue) return [];

  const labelling = { answers, hint, usesNames: !statements.some((text) => logsNames(text, answers)) };
  const right = samples.map(({ expected }) => expected[answer]);
  const claims = statements.map((statement, at) =>
    claimIn(statement, answer, labelling, isNumeric(right[at])),
  );
  const indexes = claims.map(({ text }) => new PlaceIndex(text));
  const label = claims.find((claim) => claim.label)?.label;
  const base = {
    protocol,
    answer,
    labelling,
    tolerance,
    isStructured: right.some(isStructured),
    isReturned: responses.some(hasReturned),
    label,
  };
  const matches = (values: Fit["values"], wanted: readonly (Value | undefined)[]) =>
    wanted.filter(
      (value, at) =>
        value !== undefined && values[at] !== undefined && isSameAnswer(values[at], value, tolerance),
    ).length;
  // One of several answers cannot be put to `accepts` alone.
  const countRight = (values: Fit["values"]) =>
    accepts && answers.length === 1
      ? samples.filter((sample, at) => isAcceptedWhileLearning(puzzle, sample, values[at])).length
      : matches(values, right);
  const fitOf = (places: Place[], values: Fit["values"], otherwise: Evidence): Fit => {
    const rightCount = countRight(values);
    const evidence = rightCount === samples.length ? Evidence.RightOnAll : otherwise;
    return {
      channel: {
        ...base,
        places,
        isConfirmed: evidence >= Evidence.KnownMistake,
        varies: new Set(values.filter(Boolean)).size > 1,
      },
      evidence,
      values,
      rightCount,
      isClean: responses.every(({ fault }) => !fault),
    };
  };

  /** Under a label, any other value is a rival. Without one, only those that follow are, bar one for each later answer. */
  const isRivalled = (tokens: (Token | undefined)[]) => {
    if (base.isReturned || !right.every(isNumeric)) return false;
    const others = tokens.map((token, at) =>
      token ? indexes[at].around(token, claims[at].isDirect ?? false) : "",
    );
    const later =
      hint === undefined || answers.length === 1 ? answers.length - 1 - answer : answers.length - 1;
    const allowed = label === undefined ? later : 0;
    return hasRivals(
      others,
      tokens.map((token) => token?.value),
      { samples, allowed, tolerance },
    );
  };

  /** A fit for each value that stands at some place on `needed` samples. Its places are all that lead to it. */
  const fitsFor = (wanted: readonly (Value | undefined)[], needed: number, evidence: Evidence): Fit[] => {
    const byTokens = new Map<string, Fit>();
    const places = indexes.flatMap((index, at) =>
      wanted[at] === undefined ? [] : index.placesOf(wanted[at], tolerance),
    );
    for (const place of new Map(places.map((each) => [JSON.stringify(each), each])).values()) {
      const tokens = indexes.map((index) => index.read(place));
      const values = tokens.map((token) => token?.value);
      if (matches(values, wanted) < needed) continue;
      const fit = byTokens.get(JSON.stringify(tokens)) ?? {
        ...fitOf([], values, evidence),
        hasRivals: isRivalled(tokens),
      };
      fit.channel.places.push(place);
      byTokens.set(JSON.stringify(tokens), fit);
    }
    return [...byTokens.values()];
  };

  const isMeant = answers.length === 1 || (hint ?? answer) === answer || label !== undefined;
  const enough = Math.min(2, samples.length);
  const fits = [
    ...fitsFor(right, enough, Evidence.RightOnSome),
    ...(isMeant ? mistaken : []).flatMap((values) =>
      fitsFor(values, values.filter((value) => value !== undefined).length, Evidence.KnownMistake),
    ),
  ];

  // What a solution offers as its answer is read even if it is wrong on every sample.
  const isOneNumber = label !== undefined && claims.every(({ text }) => /^\s*-?\d\S*(?: +\D*)?$/.test(text));
  const places =
    isOneNumber && right.every((value) => !isStructured(value) && tokensOf(valueText(value)).length === 1)
      ? [FIRST_NUMBER]
      : [];
  const values = responses.map((response, at) =>
    readAnswer({ ...base, places }, response, samples[at].expected),
  );
  const expectedTokens = (at: number) =>
    tokensOf(hint === answer && givesOneValue ? valueText(right[at]) : String(joined(samples[at].expected)))
      .length;
  // Of several answers, a word where a number should be is a label, as in "Sum 8".
  const hasShape = (text: string, at: number) =>
    tokensOf(text).length === expectedTokens(at) &&
    (answers.length === 1 ||
      !samples[at].expected.every(isNumeric) ||
      tokensOf(text).every((token) => /\d/.test(token)));
  const isBare = statements.every(
    (text, at) =>
      hasShape(text, at) ||
      responses[at].fault ||
      ((accepts || isStructured(right[at])) && answers.length === 1),
  );
  const isOffered = protocol.call
    ? (base.isReturned && promisedAnswer(protocol.call.name) === answer) ||
      (label && dependsOnInput(responses))
    : (label || isBare) && responses.every(({ hasRead }) => hasRead !== false);
  const rivalled =
    !base.isReturned &&
    right.every(isNumeric) &&
    claims.some(({ isDirect }) => isDirect) &&
    hasRivals(
      claims.map(({ text }) => text),
      values,
      { samples, allowed: 0, tolerance },
    );
  if (countRight(values) >= enough)
    fits.push({ ...fitOf(places, values, Evidence.RightOnSome), hasRivals: rivalled });
  else if (isOffered && values.some(Boolean)) fits.push(fitOf(places, values, Evidence.Claimed));

  // A script that ends well, and is right nowhere, is held to the last values that it states.
  const endsWell = responses.every(({ fault, excused, complaint }) => !fault && !excused && !complaint);
  if (fits.length > 0 || protocol.call || !endsWell || !isMeant || !right.every(isNumeric)) return fits;
  const last = lastValues(
    claims.map(({ text }) => text),
    samples,
    hint === undefined ? answers.length - 1 - answer : 0,
  );
  return fitsFor(last, samples.length, Evidence.Claimed).map((fit) => ({
    ...fit,
    channel: { ...fit.channel, isByPosition: true },
  }));
}

/** While a protocol is being learned, `accepts` is given all kinds of text, and may well throw on some. */
function isAcceptedWhileLearning(puzzle: Checking, sample: Question, value: string | undefined): boolean {
  try {
    return checkAnswers(puzzle, sample, [value])[0];
  } catch {
    return false;
  }
}
