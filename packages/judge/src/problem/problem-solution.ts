/** A solution to a problem package. Each case is read from its files when its turn comes, and is not kept. */

import { createHash } from "node:crypto";
import type { Question, Trials } from "@orecart/grading";
import {
  asNumberIfPlain,
  type Diagnosis,
  isRight,
  joined,
  kindOf,
  type Solution,
  type Trial,
} from "@orecart/grading";
import { formatBytes } from "@orecart/messages";
import type { Prepared } from "@orecart/sandbox";
import type { StatedForm } from "../results/stated-form.ts";
import { type Problem, type ProblemCase, readStored, type StoredFile } from "./problem.ts";
import { beginningOf, SHOWN_BYTES } from "./problem-suite.ts";
import { underRules } from "./submission-rules.ts";
import type { Validators } from "./validators.ts";

/** `output` is how many characters of what a failed case printed are kept. */
type Setting = { problem: Problem; validators: Validators; output: number };

export function packageForm(setting: Setting): StatedForm {
  return {
    async solutionOf(program, entry, prepare) {
      const given = underRules(program, entry, setting.problem);
      if ("kind" in given) return given;
      const prepared = await prepare(given.program, given.entry);
      const own = given.program.files.map(({ path }) => path);
      return "kind" in prepared ? prepared : problemSolution(prepared, { own, data: given.data }, setting);
    },
    hasFixedToolchain: true,
    dispose: () => setting.validators.dispose(),
  };
}

function problemSolution(
  prepared: Prepared,
  { own, data }: { own: string[]; data: Record<string, StoredFile> },
  { problem, validators, output }: Setting,
): Solution {
  async function ask({ rows, expected, source }: Question, work: number): Promise<Trial> {
    const testCase = problem.cases[source as number];
    const files = Object.fromEntries(
      Object.entries({ ...data, ...testCase.files }).map(([name, file]) => [name, readStored(file)]),
    );
    const setup = {
      input: readStored(testCase.input),
      files,
      own,
      args: testCase.args,
      isMain: true,
      output,
    };
    const session = await prepared.start({ ...setup, readsOutput: true }, work);
    await session.close();
    const { fault: crash, bytes = Buffer.alloc(0), ...ran } = session.started;
    const tooLong = `it printed more than the limit of ${formatBytes(problem.limits.output)}`;
    const validation = crash
      ? { isRight: false, fault: crash }
      : bytes.length > problem.limits.output
        ? { isRight: false, reason: tooLong }
        : await validators.validate(bytes, testCase);
    return {
      rows,
      expected,
      got: [crash ? undefined : beginningOf(bytes, SHOWN_BYTES.answer).join(" ")],
      right: [validation.isRight],
      fault: validation.fault,
      // An error in another thread ends no program, and shows only in what is missing.
      remark:
        bytes.length === 0 && ran.complaint && validation.reason
          ? `${validation.reason}; standard error ended with “${ran.complaint}”`
          : validation.reason,
      output: validation.isRight ? "" : ran.output,
      work: ran.work,
      seconds: ran.seconds,
      signature: validation.isRight ? "" : createHash("sha256").update(bytes).digest("base64"),
    };
  }
  return {
    keepsState: false,
    begin: () => ({ ask, close() {} }),
    diagnose: (trials) => smallestFailure(trials, problem),
  };
}

/**
 * With no solver, no input can be made up. So the first failure gives the verdict, and the smallest case that failed
 * in the same way is shown. It returns that case's index too.
 */
function smallestFailure(trials: Trials, { cases }: Problem): Diagnosis & { shown: number } {
  const failures = trials.flatMap((trial, index) => (trial && !isRight(trial) ? { trial, index } : []));
  const sizeOf = ({ input }: ProblemCase) => input.size;
  const [{ trial, index }] = failures
    .filter((each) => kindOf(each.trial) === kindOf(failures[0].trial))
    .sort((a, b) => sizeOf(cases[a.index]) - sizeOf(cases[b.index]));
  const { id, input } = cases[index];
  const { fault, remark, expected, got, output } = trial;
  if (fault?.kind === "compile-error")
    return { verdict: fault.kind, message: fault.message, at: fault.at, shown: index };
  const cut =
    input.size > SHOWN_BYTES.counterexample
      ? `; only the start of its ${formatBytes(input.size)} is shown`
      : "";
  return {
    verdict: kindOf(trial),
    message: `${fault?.message ?? remark}, on the case ${id}${cut}`,
    at: fault?.at,
    output,
    failure: {
      rows: beginningOf(readStored(input, SHOWN_BYTES.counterexample + 1), SHOWN_BYTES.counterexample),
      expected: asNumberIfPlain(joined(expected)),
      got: fault ? undefined : got[0] || "nothing",
    },
    shown: index,
  };
}
