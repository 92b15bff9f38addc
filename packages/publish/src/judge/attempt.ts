/** One press of Run: the named tests, and then the whole suite if the page holds it. */
import { OrecartError, type Rows } from "@orecart/core/puzzle";
import {
  type Diagnosis,
  type FunctionSetting,
  functionSolution,
  gradeTrials,
  isPassed,
  joined,
  loadFunction,
  type Question,
  questionOf,
  Retrials,
  runSuite,
  type Solution,
  shownAnswers,
  type Trial,
} from "@orecart/grading";
import { DEFAULT_LIMITS, type Fault, isLimit } from "@orecart/sandbox";
import { illustrate } from "../illustrate.ts";
import type { Outcome, Setup } from "../messages.ts";
import type { Rules } from "../rules.ts";
import { compile } from "./compile.ts";
import { preparedInWorkers, tellPage } from "./runtime.ts";

/** Once a named test has hit the limit, each later one gets this share of it. */
const WORK_AFTER_LIMIT = 1 / 5;

const LEFT_OVER = "but it passes this test alone. Something is left over from an earlier call.";

export async function runTests(code: string, setup: Setup, rules?: Rules): Promise<void> {
  const solution = await load(code, setup, rules);
  if (!solution) return;
  const series = solution.begin();
  let work = 1;
  for (const [index, test] of setup.tests.entries()) {
    const trial = await series.ask(test, work);
    const outcome = outcomeOf(trial, setup);
    const mayBeLeftOver = index > 0 && outcome.status === "failed" && !trial.fault;
    if (mayBeLeftOver && isPassed(await new Retrials(solution).run(test, work))) outcome.remark = LEFT_OVER;
    tellPage({ kind: "test", index, outcome });
    if (isLimit(trial.fault)) work = WORK_AFTER_LIMIT;
  }
  await series.close();
  if (!rules || !setup.revealed) return;

  // The suite runs after a failed test too, since it takes all of its answers to name a mistake.
  const { suite } = setup.revealed;
  const trials = await runSuite(solution, suite);
  const grade = await gradeTrials({ solution, trials }, suite, { ...rules, source: code });
  const illustration = grade.failure && illustrate(rules, grade.failure.rows);
  tellPage({ kind: "grade", grade, illustration });
}

export async function runOwnInput(code: string, input: string, setup: Setup, rules?: Rules): Promise<void> {
  let question: Question;
  try {
    question = rules ? questionOf(rules.puzzle, rules.read(input)) : unanswered(input, setup);
  } catch (error) {
    return tellPage({ kind: "refused-input", reason: (error as Error).message });
  }
  const series = (await load(code, setup, rules))?.begin();
  if (!series) return;
  const outcome = outcomeOf(await series.ask(question, 1), setup);
  if (rules)
    return tellPage({
      kind: "own-input",
      outcome,
      illustration: illustrate(rules, question.rows),
    });
  const status = outcome.fault ? "failed" : "unchecked";
  tellPage({ kind: "own-input", outcome: { ...outcome, status, expected: undefined, remark: undefined } });
}

/** The page cannot solve this input. Its answers are only placeholders, of a kind that has the whole result sent back. */
function unanswered(input: string, { checking }: Setup): Question {
  const rows: Rows = input
    .replace(/^\n+|\s+$/g, "")
    .split("\n")
    .map((row) => row.trimEnd());
  if (rows.join("") === "") throw new OrecartError("empty", "found nothing; type an input first");
  return { rows, expected: checking.answers.map(() => null) };
}

/** Returns undefined, having told the page why, if the code offers no function to call. */
async function load(code: string, { entry, checking }: Setup, rules?: Rules): Promise<Solution | undefined> {
  const refuse = (diagnosis: Diagnosis) => void tellPage({ kind: "not-loaded", diagnosis });
  const refuseFor = ({ kind, message, at }: Fault, output?: string) =>
    refuse({ verdict: kind, message, at, output });
  const compiled = compile(code, entry);
  if ("kind" in compiled) return refuseFor(compiled);
  const prepared = preparedInWorkers(compiled);
  const setting: FunctionSetting = {
    puzzle: rules?.puzzle ?? checking,
    name: entry,
    own: [],
    sample: [],
    output: DEFAULT_LIMITS.output,
  };
  const session = await loadFunction(prepared, setting);
  const { fault, output } = session.started;
  if (fault) return refuseFor(fault, output);
  if (session.functions.length === 0)
    return refuse({ verdict: "wrong-answer", message: `found no function named ${entry}`, output });
  tellPage({ kind: "loaded", output });
  return functionSolution(prepared, setting, session);
}

function outcomeOf(trial: Trial, { hasOtherAnswers }: Setup): Outcome {
  const { rows, expected, fault, remark, output } = trial;
  const failure = hasOtherAnswers && !fault ? "unchecked" : "failed";
  const got = fault ? undefined : shownAnswers(trial);
  return {
    status: isPassed(trial) ? "passed" : failure,
    rows,
    expected: joined(expected),
    got,
    remark,
    fault,
    output,
  };
}
