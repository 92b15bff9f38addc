/**
 * A label that names an answer binds: in "debug 7, Part 1: 8" the first answer is 8, whether or not 7 is right.
 * So before an answer is looked for, the output is narrowed to what the solution itself says about that answer.
 */

/** What an output says of one answer. Without a `label`, it is all the text that no other answer's label covers. */
export type Claim = {
  text: string;
  label?: string;
  /** The text after the last such label, with the lines below it, for an answer of several lines. */
  passage?: string;
};

export type Labelling = {
  /** The names of all the puzzle's answers. */
  answers: readonly string[];
  /** The answer that the file or its arguments name, which a plain "Answer" then means. */
  hint?: number;
  /** Whether a column's name counts as a label. It does not in a solution that logs a variable of that name. */
  usesNames: boolean;
};

/** A label in an output. `answer` is unset for a plain "Answer". `passage` runs up to the next label. */
type Label = { text: string; answer?: number; start: number; end: number; passage: string };

const PART =
  /(?<![a-z\d])(?:(?:part|pt)[ _#.-]{0,2}0?(\d|one|two|three|[ab]|ii?)|answer ?(\d)(?= ?[:=]))(?![a-z\d])(?! ?(?:\/|of) ?\d)/gi;
const ORDINALS = [/^(?:1|one|a|i)$/i, /^(?:2|two|b|ii)$/i, /^(?:3|three)$/i];
/** After a word such as "Answer", one of these shows that a value follows. */
const INTRODUCES_VALUE = String.raw`(?=["']?(?: *(?:[:=]|->|→)| is\b| +-?[\d.]+ *$))`;
const PLAIN_LABEL = new RegExp(String.raw`(?<![a-z\d])answer${INTRODUCES_VALUE}`, "gim");
const MEASUREMENT = /\d[\d.,]* ?(?:%|(?:[mµμun]?s|secs?|(?:milli|micro|nano)?seconds?)\b)/gi;
/** Words between a label and a number which show that the number is not the answer to our input. */
const ASIDE = /^[^\d\n]*\b(?:time|took|elapsed|duration|runtime|test|example|sample|expected)/i;
const BANNER =
  /\b(?:day ?\d+|advent of code|aoc|20\d\d|solving|running|answer (?:to|for)|solution (?:to|for))/gi;

export function claimIn(output: string, answer: number, labelling: Labelling): Claim {
  const { answers, hint, usesNames } = labelling;
  const parts = partLabels(output, answers);
  const own = parts.filter((label) => label.answer === answer);
  if (own.length > 0) return claimOf(own);

  const rest = without(output, parts);
  const plain = labelsOf(rest, PLAIN_LABEL);
  const unlabelled = answers.filter((_, at) => !parts.some((label) => label.answer === at));
  // One "Answer" cannot stand for two answers, unless the file says which one it is.
  if (plain.length >= unlabelled.length || (plain.length > 0 && hint === answer)) return claimOf(plain);
  if (!usesNames) return { text: rest };
  const named = nameLabels(rest, answers);
  const ownNamed = named.filter((label) => label.answer === answer);
  return ownNamed.length > 0 ? claimOf(ownNamed) : { text: without(rest, named) };
}

/** Whether some column's name stands before a value more than once, as the name of a variable in a log does. */
export function logsNames(output: string, answers: readonly string[]): boolean {
  const named = nameLabels(output, answers);
  return new Set(named.map(({ answer }) => answer)).size < named.length;
}

export const withoutMeasurements = (text: string) => text.replace(MEASUREMENT, "");

function partLabels(output: string, answers: readonly string[]): Label[] {
  const numberOf = (text: string) => {
    const [, word, digit] = new RegExp(PART.source, "i").exec(`${text}:`) ?? [];
    const index = ORDINALS.findIndex((ordinal) => ordinal.test(word ?? digit ?? ""));
    return index >= 0 ? index : Number(word ?? digit) - 1;
  };
  // A puzzle may call its only answer part2.
  const numbers = answers.map(numberOf);
  const answerOf = (text: string) =>
    numbers.some((number) => number >= 0) ? numbers.indexOf(numberOf(text)) : numberOf(text);
  const labels = labelsOf(output, PART, answerOf).filter(
    ({ answer = -1 }) => answer >= 0 && answer < answers.length,
  );
  return labels.map((label) => {
    // Under a heading such as "Part 1", a line with "Answer" is the claim.
    const [inner] = hasValue(label.passage) ? [] : labelsOf(label.passage, PLAIN_LABEL).slice(-1);
    return inner ? { ...label, passage: inner.passage } : label;
  });
}

function nameLabels(output: string, answers: readonly string[]): Label[] {
  const spelled = answers.map((name) => name.replace(/[^\p{L}\p{N}]+/gu, "[ _-]?"));
  const pattern = new RegExp(
    String.raw`(?<![\p{L}\p{N}_])(?:${spelled.join("|")})${INTRODUCES_VALUE}`,
    "gimu",
  );
  return labelsOf(output, pattern, (text) =>
    spelled.findIndex((name) => new RegExp(`^${name}$`, "iu").test(text)),
  );
}

/** The matches that introduce a value, or head the lines below them. */
function labelsOf(output: string, pattern: RegExp, answerOf?: (text: string) => number): Label[] {
  const matches = [...output.matchAll(pattern)];
  const labels = matches.map((match, at) => {
    const end = matches[at + 1]?.index ?? output.length;
    const passage = output.slice(match.index + match[0].length, end);
    const text = match[0] + (/^ ?[:=]/.exec(passage)?.[0] ?? "");
    return { text, answer: answerOf?.(match[0]), start: match.index, end, passage };
  });
  // In "Part 1 and Part 2: 8 9" the labels do not say which value is whose.
  const isListed = (label?: Label) =>
    label !== undefined &&
    label.end < output.length &&
    /^(?:[\W_]|and)*$/.test(label.passage) &&
    !label.passage.includes("\n");
  return labels.filter((label, at) => {
    const { start, passage } = label;
    const line = firstLine(passage);
    if (isListed(label) || isListed(labels[at - 1]) || ASIDE.test(line)) return false;
    if (hasValue(passage)) return true;
    if (line !== withoutMeasurements(line)) return false;
    const before = output.slice(output.lastIndexOf("\n", start) + 1, start).replace(BANNER, "");
    const isHeading = !/[\p{L}\p{N}]/u.test(before + line);
    return (isHeading || /^["']? ?(?:[:=]|is\b)/.test(line)) && /[\p{L}\p{N}]/u.test(passage);
  });
}

const firstLine = (passage: string) => /^.*/.exec(passage)?.[0] ?? "";
const hasValue = (passage: string) => /\d/.test(withoutMeasurements(firstLine(passage)));

/** A number on the label's own line is the claim. Otherwise the claim is somewhere in the lines below. */
function claimOf(labels: Label[]): Claim {
  const trimmed = (passage: string) =>
    passage.replace(/^["']? *(?:[:=]|->|→|is\b:?)?(?:[ =*#-]*(?=\n))?/, "");
  const texts = labels.map(({ passage }) => {
    if (!hasValue(passage)) return trimmed(passage);
    const line = withoutMeasurements(trimmed(firstLine(passage)));
    const outside = line.replace(/\([^()]*\)/g, "");
    return /\d/.test(outside) ? outside : line;
  });
  const last = labels[labels.length - 1];
  return { text: texts.join("\n"), label: last.text, passage: trimmed(last.passage) };
}

/** The output without what these labels cover: the rest of the line if that has the value, or else the passage. */
function without(output: string, labels: Label[]): string {
  let rest = "";
  let done = 0;
  for (const { start, end, passage } of labels) {
    rest += `${output.slice(done, start)}\n`;
    done = hasValue(passage) ? end - passage.length + firstLine(passage).length : end;
  }
  return rest + output.slice(done);
}
