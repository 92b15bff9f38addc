/** A channel is how one answer is had from a solution: the protocol to run, and where the answer then stands. */

import { stripVTControlCharacters } from "node:util";
import type { Value } from "@orecart/grading";
import { isNumeric, isSameAnswer, isStructured, joined, tokensOf } from "@orecart/grading";
import { valueText } from "@orecart/messages";
import type { Ran } from "@orecart/sandbox";
import { type Claim, claimIn, type Labelling, withoutRemarks } from "./labels.ts";
import { describePlace, holdsText, Looseness, type Place, PlaceIndex } from "./places.ts";
import { describeProtocol, type Protocol } from "./protocol.ts";

export type Channel = {
  protocol: Protocol;
  /** Which of the puzzle's answers, counted from 0. */
  answer: number;
  labelling: Labelling;
  /** These all held the answer on the samples. With none, the solution gives nothing but its answers. */
  places: Place[];
  /** The puzzle's own, if it has one. */
  tolerance?: number;
  /** Whether the answer is a list, an object or a boolean. */
  isStructured?: boolean;
  /** Whether it was right, or wrong in a known way, on all the samples. */
  isConfirmed?: boolean;
  /** Whether it gave different values on the samples. */
  varies?: boolean;
  /** Whether nothing shows that the value is meant as the answer, except that it comes last. */
  isByPosition?: boolean;
  /** These two are only for describing the channel. */
  isReturned: boolean;
  label?: string;
};

type Outcome = Pick<Ran, "output" | "returned" | "fault">;

export function hasReturned({ returned }: Outcome): boolean {
  return returned !== undefined && !/^(?:undefined|None|\(\))$/.test(returned.shown);
}

/** All that a solution states on one input. If a function returns a value, what it printed on the way is no claim. */
export function statementOf(outcome: Outcome): string {
  const { returned, output } = outcome;
  if (!returned || !hasReturned(outcome)) return stripVTControlCharacters(output);
  return returned.value === undefined || returned.value === null ? returned.shown : linesOf(returned.value);
}

/** A returned value as if it had been printed, with a line for each element or field. */
function linesOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(linesOf).join("\n");
  const isRecord = (field: unknown) => typeof field === "object" && field !== null && !Array.isArray(field);
  if (typeof value !== "object" || value === null) return String(value);
  return Object.entries(value)
    .map(([key, field]) =>
      isRecord(field) ? linesOf(field).replace(/^/gm, () => `${key} `) : `${key}: ${linesOf(field)}`,
    )
    .join("\n");
}

/**
 * The answer that a solution gives through a channel, as text, or undefined if it gives none.
 * `expected` holds all the right answers, which decide between readings that are equally good.
 */
export function readAnswer(
  channel: Channel,
  outcome: Outcome,
  expected: readonly Value[],
): string | undefined {
  const { answer, labelling } = channel;
  const statement = statementOf(outcome);
  const right = expected[answer];
  if (isStructured(right) && hasReturned(outcome))
    return JSON.stringify(returnedPart(outcome.returned?.value, channel));
  if (isSameAnswer(statement, expected.length === 1 ? right : joined(expected))) return valueText(right);
  const claim = claimIn(statement, answer, labelling, isNumeric(right));
  if (claim.passage !== undefined && isSameAnswer(claim.passage, right)) return valueText(right);
  const isLong = isStructured(right) || tokensOf(valueText(right)).length > 1;
  const passage = claim.passage ?? (expected.length === 1 ? statement : "");
  if (isLong && isSameAnswer(withoutRemarks(passage), right)) return valueText(right);
  if (channel.places.length === 0) return wholeClaim(claim, answer, expected.length);

  const index = new PlaceIndex(claim.text);
  const usable = channel.places.filter((place) => isNumeric(right) || holdsText(place));
  // After a fault, a looser place would only find something that was printed on the way.
  const isCutShort = outcome.fault !== undefined && !outcome.fault.isExit;
  const first = (isCutShort ? usable.slice(0, 1) : usable).find((place) => index.read(place));
  if (!first) return isCutShort ? undefined : wholeClaim(claim, answer, expected.length, true);
  const alike = usable.filter(
    ({ kind, looseness, context }) =>
      kind === first.kind && looseness === first.looseness && context === first.context,
  );
  const values = [...new Set(alike.flatMap((place) => index.read(place)?.value ?? []))];
  // Where the samples had one value, two are no answer. Only in output of another shape may either be the answer.
  if (first.looseness === Looseness.Same) return values.join(" ");
  return values.find((value) => isSameAnswer(value, right, channel.tolerance)) ?? values[0];
}

/** A structured answer is all that a function returns, unless the function holds each answer under its name. */
export function returnedPart(value: unknown, { answer, labelling: { answers } }: Channel): unknown {
  const fields = Object(value);
  return answers.length > 1 && answers.every((name) => name in fields) ? fields[answers[answer]] : value;
}

/** The claim as it stands. `mustBeAlone` refuses text that may be about another answer. */
function wholeClaim(
  { text, label }: Claim,
  answer: number,
  answers: number,
  mustBeAlone = false,
): string | undefined {
  const tokens = tokensOf(text);
  if (label === undefined && answers > 1) {
    if (mustBeAlone) return undefined;
    if (tokens.length === answers) return tokens[answer];
  }
  return tokens.length > 0 ? tokens.join(" ") : undefined;
}

/** Completes a sentence that begins with the file's name. */
export function describeChannel({ protocol, answer, labelling, places, isReturned, label }: Channel): string {
  const [place] = places;
  const isWhole = !place || (isReturned && !label && place.context === "\n" && place.nth === 0);
  const where = isWhole
    ? `what it ${isReturned ? "returns" : "prints"}${label ? ` after “${label}”` : ""}`
    : describePlace(place, isReturned ? "returned" : "printed", label);
  return `${describeProtocol(protocol)}. ${labelling.answers[answer]} is ${where}.`;
}
