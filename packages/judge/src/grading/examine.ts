/** Runs the suite on a solution whose way of talking is known, and says what went wrong first. */
import type { Findings, Grade } from "../grade.ts";
import { joined } from "../suite/question.ts";
import type { Suite } from "../suite/suite.ts";
import type { Knowledge } from "../talk/learn.ts";
import { type Explanation, explain } from "./explain.ts";
import { runSuite } from "./run-suite.ts";
import { type Examinee, isRight, type Trial } from "./trial.ts";

export type Examined = Findings & Pick<Grade, "passed" | "failed" | "marks">;

export async function examine(
  examinee: Examinee,
  suite: Suite,
  knowledge: Knowledge,
  limitEndsGroup?: boolean,
): Promise<Examined> {
  const trials = await runSuite(examinee, suite, limitEndsGroup);
  const isPassed = (trial?: Trial) => trial !== undefined && !trial.fault && trial.right.every(Boolean);
  const markOf = (right?: boolean) => (right === undefined ? "-" : Number(right));
  const counts = {
    passed: trials.filter(isPassed).length,
    failed: trials.flatMap((trial, index) => (trial && !isPassed(trial) ? index : [])),
    marks: suite.answers.map((_, answer) => trials.map((trial) => markOf(trial?.right[answer])).join("")),
  };
  const run = trials.filter((trial) => trial !== undefined);
  const ours = run.find(({ fault }) => fault?.kind === "judge-error")?.fault;
  if (ours) return { verdict: "judge-error", message: ours.message, passed: 0, failed: [] };
  const failed = run.find((trial) => !isRight(trial));
  if (!failed) return { ...counts, verdict: "accepted", message: "" };
  return { ...counts, ...describe(await explain(run, failed, examinee, knowledge), knowledge) };
}

function describe({ trial, after, mistake }: Explanation, { puzzle }: Knowledge): Findings {
  const { rows, expected, got, right, fault, remark, output } = trial;
  const failure = { rows, expected: joined(expected), after: after?.map((question) => question.rows) };
  const earlier = after?.length === 1 ? `a call with ${JSON.stringify(after[0].rows)}` : "earlier calls";
  const when = after ? `; it passes this ${puzzle.noun ?? "input"} alone, but not after ${earlier}` : "";
  if (fault)
    return { verdict: fault.kind, message: fault.message + when, at: fault.at, mistake, output, failure };
  const wrong = puzzle.answers.flatMap((name, answer) => {
    const which = expected.length > 1 ? `${name}: ` : "";
    return right[answer] === false
      ? `${which}expected ${expected[answer]} but got ${got[answer] ?? "nothing"}`
      : [];
  });
  const message = `${[...wrong, ...(remark ? [remark] : [])].join(", ")}${when}`;
  const shown = got.map((each) => each ?? (got.length > 1 ? "?" : "nothing")).join(" ");
  return { verdict: "wrong-answer", message, mistake, output, failure: { ...failure, got: shown } };
}
