/**
 * A label that names an answer binds: in "debug 7, Part 1: 8" the first answer is 8, whether or not 7 is right.
 * So before an answer is looked for, the output is narrowed to what the solution itself says about that answer.
 * A mere mention, as in "Running part 1..." or "Part 1 finished in 0.2", says nothing about it and is no label.
 */

/** What an output says of one answer. Without a `label`, it is all the text that no other answer's label covers. */
export type Claim = {
  text: string;
  label?: string;
  /** Whether each line of the text is a value that stood on a label's own line. */
  isDirect?: boolean;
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

/** A name in an output. `line` is what follows it on its line, and `passage` runs on up to the next such name. */
type Mention = { name: string; start: number; before: string; line: string; passage: string };

type Label = {
  /** `direct` is "Part 1: 8", `described` is "Part 1, the sum: 8", and a `heading` has its value in the lines below. */
  kind: "direct" | "described" | "heading";
  text: string;
  /** Unset for a plain "Answer". */
  answer?: number;
  /** The text in which the value is to be found. */
  claim: string;
  passage: string;
  /** The part of the output that the label and its claim cover. */
  start: number;
  end: number;
};

const PART =
  /(?<![a-z])(?:(?:part|pt)[ _#.-]{0,2}0?(\d|one|two|three|[ab]|ii?)|answer ?(\d)(?= ?[:=]))(?![a-z\d])(?! ?(?:\/|of) ?\d)/gi;
const ORDINALS = [/^(?:1|one|a|i)$/i, /^(?:2|two|b|ii)$/i, /^(?:3|three)$/i];
/** After a word such as "Answer", one of these shows that a value follows. */
const INTRODUCES_VALUE = String.raw`(?=["']?(?: *(?:[:=]|->|→)| is\b| +-?[\d.]+ *$))`;
const PLAIN_LABEL = new RegExp(String.raw`(?<![a-z\d])answer${INTRODUCES_VALUE}`, "gim");
const SEPARATOR = /^["']? *(?:=>|[:=]|->|→|is\b:?|-(?=\d))/;
const ENDS_IN_SEPARATOR = /(?:[:=]|->|→|\bis|\bbe)[^\p{L}\p{N}]*$/u;
/** A number, or what a language prints when a calculation has failed. */
const NUMBER = /\d|\b(?:NaN|undefined|null|None|Infinity)\b/;
const COUNT = /^\d+ [a-z]+s\b\D*$/;
const MEASUREMENT = /\d[\d.,]* ?(?:%|(?:[mµμun]?s|secs?|(?:milli|micro|nano)?seconds?)\b)/gi;
/** Words between a label and a number which show that the number is not the answer to our input. */
const ASIDE = /^[^\d\n]*\b(?:time|took|elapsed|duration|runtime|test|example|sample|expected)/i;
/** Words that may stand beside a label without changing what it means. */
const FILLER =
  /\b(?:answer|result|solution|output|final|real|actual|puzzle|input|the|my|to|for|of|on|is|would|be)\b/gi;
const BANNER = /\b(?:day ?\d+|advent of code|aoc|20\d\d)/gi;
/** A line such as "8 (part 1)" or "8 is the answer to part 1", up to the name of the part. */
const VALUE_BEFORE = /^\s*(-?\d[\d,.]*) (?:<-+|←|[([]|is the (?:answer|solution|result) (?:to|for|of)) ?$/i;

/** `isNumber` says whether the right answer is a number. If it is, "Part 1: done" does not claim to be it. */
export function claimIn(output: string, answer: number, labelling: Labelling, isNumber: boolean): Claim {
  const { answers, hint, usesNames } = labelling;
  const parts = partLabels(output, answers, isNumber);
  const own = parts.filter((label) => label.answer === answer);
  const direct = own.filter(({ kind }) => kind === "direct");
  if (own.length > 0) return claimOf(direct.length > 0 ? direct : own);

  const rest = without(output, parts);
  const plain = plainLabels(rest);
  const open = answers.filter((_, at) => !parts.some((label) => label.answer === at)).length;
  // One "Answer" stands for two answers only if it has both values, or if the file says which one it is.
  const hasAll = ({ claim }: Label) => !/\p{L}/u.test(claim) && claim.match(/\d[\d,.]*/g)?.length === open;
  if (plain.length >= open || plain.some(hasAll) || (plain.length > 0 && hint === answer))
    return claimOf(plain);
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

export function withoutMeasurements(text: string): string {
  return text.replace(MEASUREMENT, "");
}

/** Without a heading above and timings or "Done" below, which may surround an answer of several lines. */
export function withoutRemarks(text: string): string {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const isClosing = (line: string) =>
    line !== withoutMeasurements(line) || /^\W*(?:done|finished)\W*$/i.test(line);
  const first = lines.findIndex((line) => !/:\s*$/.test(line));
  return lines.slice(first, lines.findLastIndex((line) => !isClosing(line)) + 1).join("\n");
}

/** The number of the part that a text names, counted from 0. It is NaN if the text names none. */
function partNumberOf(text: string): number {
  const [, word, digit] = new RegExp(PART.source, "i").exec(`${text}:`) ?? [];
  const index = ORDINALS.findIndex((ordinal) => ordinal.test(word ?? digit ?? ""));
  return index >= 0 ? index : Number(word ?? digit) - 1;
}

function partLabels(output: string, answers: readonly string[], isNumber: boolean): Label[] {
  // A puzzle may call its only answer part2.
  const numbers = answers.map(partNumberOf);
  const answerOf = (name: string) =>
    numbers.some((number) => number >= 0) ? numbers.indexOf(partNumberOf(name)) : partNumberOf(name);
  const labels = mentionsOf(output, PART).flatMap((mention): Label[] => {
    const answer = answerOf(mention.name);
    const label = answer >= 0 && answer < answers.length && labelOf(mention, !isNumber);
    if (!label) return [];
    // Under a heading such as "Part 1", a line with "Answer" is the claim.
    const inner = label.kind === "heading" ? plainLabels(label.passage).at(-1) : undefined;
    return [
      { ...label, answer, ...(inner && { kind: "direct", claim: inner.claim, passage: inner.passage }) },
    ];
  });
  // If some part has nothing under its headings, they are not followed by their values, and none of them binds.
  const hasValue = ({ kind, claim }: Label) =>
    kind !== "heading" || (isNumber ? NUMBER.test(claim) : hasWords(claim));
  const areFollowed = labels.every(({ answer }) =>
    labels.some((other) => other.answer === answer && hasValue(other)),
  );
  return areFollowed ? labels : labels.filter(({ kind }) => kind !== "heading");
}

function plainLabels(output: string): Label[] {
  return mentionsOf(output, PLAIN_LABEL).flatMap((mention) => labelOf(mention, true) ?? []);
}

/** A column that is called `part1` has been looked for as a part already. */
function nameLabels(output: string, answers: readonly string[]): Label[] {
  const spelled = answers.map((name) => name.replace(/[^\p{L}\p{N}]+/gu, "[ _-]?"));
  const pattern = new RegExp(
    String.raw`(?<![\p{L}\p{N}_])(?:${spelled.join("|")})${INTRODUCES_VALUE}`,
    "gimu",
  );
  return mentionsOf(output, pattern).flatMap((mention) => {
    const answer = spelled.findIndex((name) => new RegExp(`^${name}$`, "iu").test(mention.name));
    const label = Number.isNaN(partNumberOf(mention.name)) && labelOf(mention, true);
    return label ? { ...label, answer } : [];
  });
}

/** It leaves out a list such as "Part 1 and Part 2: 8 9", which does not say which value is whose. */
function mentionsOf(output: string, pattern: RegExp): Mention[] {
  const matches = [...output.matchAll(pattern)];
  const mentions = matches.map(({ 0: name, index: start }, at): Mention => {
    const passage = output.slice(start + name.length, matches[at + 1]?.index);
    const before = output.slice(output.lastIndexOf("\n", start) + 1, start);
    return { name, start, before, line: /^.*/.exec(passage)?.[0] ?? "", passage };
  });
  const isListed = (at: number) =>
    at >= 0 && at < mentions.length - 1 && /^(?:[^\p{L}\p{N}\n]|and)*$/u.test(mentions[at].passage);
  return mentions.filter((_, at) => !isListed(at) && !isListed(at - 1));
}

/** Undefined if the mention introduces no value. With `takesText`, words after a colon are a value too. */
function labelOf({ name, start, before, line, passage }: Mention, takesText: boolean): Label | undefined {
  if (ASIDE.test(line)) return undefined;
  const text = name + (/^ ?[:=]/.exec(line)?.[0] ?? "");
  const base = { text, start, end: start + name.length + line.length, passage: withoutSeparator(passage) };
  const [, valueBefore] = VALUE_BEFORE.exec(before) ?? [];
  if (valueBefore && !hasWords(line))
    return {
      ...base,
      kind: "direct",
      start: start - before.length,
      claim: valueBefore,
      passage: valueBefore,
    };

  const rest = withoutMeasurements(withoutSeparator(line));
  const claim = rest.replace(/\([^()]*\)/g, "");
  if (takesText && SEPARATOR.test(line) && hasWords(claim)) return { ...base, kind: "direct", claim };
  const at = claim.search(NUMBER);
  const lead = claim.slice(0, at);
  // In "Part 1 & 2" the number is another part's, and in "Part 1: 6 games" it counts something.
  if (at >= 0 && !/^\s*(?:[&,+/]|and\b)\s*$/.test(lead) && !COUNT.test(claim.slice(at))) {
    if (!hasWords(lead.replace(FILLER, ""))) return { ...base, kind: "direct", claim };
    if (ENDS_IN_SEPARATOR.test(lead)) return { ...base, kind: "described", claim };
  }

  const isTiming = line !== withoutMeasurements(line);
  const around = (SEPARATOR.test(line) ? "" : before) + claim;
  if (isTiming || hasWords(around.replace(BANNER, "").replace(FILLER, ""))) return undefined;
  const below = base.passage.replace(/^.*/, (first) => first.replace(BANNER, ""));
  return { ...base, kind: "heading", claim: below, end: start + name.length + passage.length };
}

const hasWords = (text: string) => /[\p{L}\p{N}]/u.test(text);
const withoutSeparator = (text: string) => text.replace(SEPARATOR, "").replace(/^[ =*#-]*(?=\n)/, "");

function claimOf(labels: Label[]): Claim {
  const last = labels[labels.length - 1];
  return {
    text: labels.map(({ claim }) => claim).join("\n"),
    label: last.text,
    isDirect: last.kind !== "heading",
    passage: last.passage,
  };
}

/** The output without what these labels cover. */
function without(output: string, labels: Label[]): string {
  let rest = "";
  let done = 0;
  for (const { start, end } of labels) {
    rest += `${output.slice(done, start)}\n`;
    done = end;
  }
  return rest + output.slice(done);
}
