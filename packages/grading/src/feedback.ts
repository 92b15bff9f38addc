/** What a learner is told of their grade. Their page and `orecart check` both show these sections. */
import type { Grading, Puzzle, Rows } from "@orecart/core/puzzle";
import { counted } from "@orecart/messages";
import { entryOf } from "@orecart/puzzles/parts";
import { type Block, left, paragraph, right, type Section, toMarkdown } from "@orecart/report/document";
import { type Cause, reasonToLook } from "./causes.ts";
import type { CaseResult, Failure, Grade, Verdict } from "./grade.ts";
import { groupResult, type Points } from "./points.ts";

export type FeedbackContext = {
  puzzle: Puzzle;
  grading?: Grading;
  /** The learner's names for the files that a grade counts. */
  paths?: readonly string[];
  earned?: Points;
  /** Whether the solution is the puzzle's function in JavaScript, so that a call can show the failure. */
  canCall?: boolean;
  /** The form that the teacher has stated. */
  form?: "exact" | "function";
  /** The solution's language, and what the puzzle's function is called there if the judge can call one. */
  language?: string;
  functionName?: string;
  /** The counterexample as the puzzle draws it in a terminal. */
  drawing?: string[];
};

/** A case of full size would scroll the verdict away. */
export const MOST_SHOWN_ROWS = 40;

const MEANINGS: Record<Verdict, string> = {
  accepted: "Your solution gave the right answer every time.",
  "wrong-answer": "Your solution gave a wrong answer.",
  "time-limit": "Your solution did not finish, so not all the cases after that one were tried.",
  "memory-limit": "Your solution ran out of memory, so not all the cases after that one were tried.",
  "runtime-error": "Your solution threw an error.",
  "compile-error": "Your solution could not be loaded.",
  "no-submission": "No solution was found.",
  "judge-error": "Your solution could not be judged. This says nothing about whether it is right.",
};

/** What each language calls the collections in which a search is quick. C has none. */
const LOOKUPS: Record<string, string | undefined> = {
  JavaScript: "a Set or a Map",
  Python: "a set or a dict",
  Java: "a HashSet or a HashMap",
  Go: "a map",
  Rust: "a HashSet or a HashMap",
  "C++": "a set or a map",
};

/** What to try, where a verdict alone leaves a learner guessing. */
export function remedyFor(verdict: Verdict, language = ""): string | undefined {
  if (verdict === "memory-limit")
    return "Check that every loop ends on this input, and that no list grows without end.";
  if (verdict !== "time-limit") return undefined;
  return `Check that every loop ends on this input. If you search a list for what you have seen, keep ${LOOKUPS[language] ?? "a table"} in its place. If the same states come round again, find the cycle instead of running through them all.`;
}

/** The causes that a learner can mend by handing their work in another form. */
const OF_FORM: readonly (Cause | undefined)[] = [
  "no-input",
  "question",
  "no-answer",
  "unclear-answer",
  "fails-first",
  "not-code",
];

function formSection({ puzzle, functionName, form }: FeedbackContext): Section {
  const { answers, noun = "input" } = puzzle;
  const asScript = [
    paragraph(
      `Hand in a file of code that reads the whole ${noun} from standard input, asks for nothing else, and ${form === "exact" ? "prints only" : "ends by printing"}:`,
    ),
    code(answers.map((name) => (form === "exact" ? `<${name}>` : `${name}: …`)).join("\n")),
  ];
  const asFunction = paragraph(
    `${form === "function" ? "Hand in a file of code that defines" : "Or define"} a function ${functionName}, which takes the ${noun}'s rows as a list of strings and returns ${answers.length > 1 ? "the answers" : "the answer"}.`,
  );
  const blocks = [...(form === "function" ? [] : asScript), ...(functionName ? [asFunction] : [])];
  return { title: "A form that would work", blocks };
}

/** One learner's page, in Markdown. */
export function feedbackPage(learner: string, grade: Grade, context: FeedbackContext): string {
  return toMarkdown(`Feedback for ${learner}`, [
    ...feedbackSections(grade, context, `. ${MEANINGS[grade.verdict]}`),
    { blocks: [paragraph(`Judged by Orecart on suite ${grade.suite}.`)] },
  ]);
}

/** `meaning` follows the headline. */
export function feedbackSections(grade: Grade, context: FeedbackContext, meaning = ""): Section[] {
  const { verdict, passed, total, message, mistake, failure, output, learned = [] } = grade;
  const { paths = [], earned } = context;
  const count = reasonToLook(grade) ? "not graded" : `${passed} of ${counted(total, "case")} passed`;
  const headline = paragraph(
    { text: verdict, tone: verdict === "accepted" ? "good" : "bad" },
    `: ${count}${meaning}`,
  );
  const remedy = remedyFor(verdict, context.language);
  const items = learned.map(({ file, text }) => `${paths[file] ?? "Your file"} ${text}`);
  const sections: (Section | "" | false | undefined)[] = [
    { blocks: message ? [headline, code(message)] : [headline] },
    earned && pointsSection(earned),
    OF_FORM.includes(grade.cause) && formSection(context),
    mistake && {
      title: "The likely mistake",
      blocks: [
        paragraph("Your answers match a known mistake: ", { text: mistake.name, tone: "strong" }, "."),
        paragraph(mistake.advice),
      ],
    },
    remedy && { title: "What to try", blocks: [paragraph(remedy)] },
    failure && failureSection(failure, grade, context),
    output && { title: "What your solution printed", blocks: [code(output)] },
    items.length > 0 && { title: "How your solution was run", blocks: [{ kind: "list", items }] },
    grade.cases && grade.cases.length > 0 && casesSection(grade.cases),
  ];
  return sections.flatMap((section) => section || []);
}

const code = (text: string, language?: string): Block => ({ kind: "code", text, language });

function casesSection(cases: CaseResult[]): Section {
  const columns = [left("Case"), left("Group"), left("Verdict"), right("ms")];
  const rows = cases.map(({ id, group, verdict, ms }) => [id, group, verdict, String(ms)]);
  const samples = cases.filter(({ expected }) => expected !== undefined);
  const details = samples.flatMap(({ id, expected, got, output }) => [
    paragraph(
      `The sample ${id}: expected ${expected}, got ${got ?? "no answer"}.${output ? " It printed:" : ""}`,
    ),
    ...(output ? [code(output)] : []),
  ]);
  return { title: "Every case", blocks: [{ kind: "table", columns, rows }, ...details] };
}

function pointsSection({ points, most, groups }: Points): Section {
  const columns = [left("Group"), left("Result"), right("Points")];
  const rows = groups.map((group) => [group.name, groupResult(group), `${group.points} of ${group.most}`]);
  return { title: `${points} of ${counted(most, "point")}`, blocks: [{ kind: "table", columns, rows }] };
}

function failureSection(failure: Failure, { verdict }: Grade, context: FeedbackContext): Section {
  const { puzzle, grading, canCall, drawing } = context;
  const { rows, expected, got = `no answer (${verdict})` } = failure;
  const names = puzzle.answers.length > 1 ? ` (${puzzle.answers.join(", ")})` : "";
  const noun = puzzle.noun ?? "input";
  const blocks: Block[] = [
    { kind: "code", text: rows.join("\n"), mostLines: MOST_SHOWN_ROWS },
    { kind: "list", items: [`Expected${names}: ${expected}`, `Got: ${got}`] },
  ];
  if (canCall) blocks.push(paragraph("To try it yourself:"), code(callsOf(failure, puzzle), "ts"));
  if (drawing) blocks.push({ kind: "verbatim", format: "terminal", text: ["", ...drawing].join("\n") });
  for (const text of grading?.walkThrough?.(rows) ?? [])
    blocks.push({ kind: "verbatim", format: "markdown", text });
  return { title: `${/^[aeiou]/i.test(noun) ? "An" : "A"} ${noun} that shows it`, blocks };
}

/** A failure may show only after other calls, which then come first. */
function callsOf({ rows, expected, after = [] }: Failure, puzzle: Puzzle): string {
  const call = (input: Rows) => `${entryOf(puzzle)}(${JSON.stringify(input)})`;
  return [
    ...after.map((input) => `${call(input)};`),
    `console.log(${call(rows)}); // should print ${expected}`,
  ].join("\n");
}
