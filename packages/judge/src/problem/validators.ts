/** Decides whether an output is right for a package's case. A package's own validators run in the sandbox. */
import { shortened } from "@orecart/messages";
import type { Fault, Prepared, Runtime } from "@orecart/sandbox";
import { languageOf } from "@orecart/sandbox/program";
import { findDifference, parseValidatorFlags } from "./default-validator.ts";
import { type Problem, type ProblemCase, type ProblemProgram, readStored } from "./problem.ts";

/** `reason` says what is wrong with the output. A `fault` means that the validator could not tell. */
export type Validation = { isRight: boolean; reason?: string; fault?: Fault };

/** A validator's exit codes for a right output and a wrong one. */
const [RIGHT, WRONG] = [42, 43];
const FEEDBACK = "feedback/";
const MESSAGES = ["teammessage.txt", "judgemessage.txt", "judgeerror.txt"];
const SCORES = ["score.txt", "score_multiplier.txt"];
/** These are made beforehand, so that writing them leaves the sandbox fit for the next case. */
const FEEDBACK_FILES = [...MESSAGES, ...SCORES, "diffposition.txt"].map((name) => FEEDBACK + name);
const LONGEST_REASON = 300;

export class Validators {
  /** Each is compiled when it is first needed, and then serves the whole run. */
  readonly #prepared = new Map<ProblemProgram, Prepared | Fault>();

  /** With `givesPoints`, a score from a validator is a fault, because points know only of right and wrong. */
  constructor(
    private readonly problem: Problem,
    private readonly runtime: Runtime,
    private readonly givesPoints: boolean,
  ) {}

  async validate(output: Buffer, testCase: ProblemCase): Promise<Validation> {
    if (this.problem.validators.length === 0) {
      const reason = findDifference(
        output,
        readStored(testCase.answer),
        parseValidatorFlags(testCase.validatorArgs),
      );
      return { isRight: reason === undefined, reason };
    }
    for (const validator of this.problem.validators) {
      const validation = await this.#run(validator, output, testCase);
      if (!validation.isRight) return validation;
    }
    return { isRight: true };
  }

  /** Ends their processes. They can still be used afterwards. */
  async dispose(): Promise<void> {
    for (const prepared of this.#prepared.values()) if (!("kind" in prepared)) await prepared.dispose();
  }

  async #run(validator: ProblemProgram, output: Buffer, testCase: ProblemCase): Promise<Validation> {
    const failed = (cause: string): Validation => ({
      isRight: false,
      fault: { kind: "judge-error", message: `${validator.name} failed on ${testCase.id}: ${cause}` },
    });
    const prepared = this.#prepared.get(validator) ?? (await this.#prepare(validator));
    this.#prepared.set(validator, prepared);
    if ("kind" in prepared) return failed(prepared.message);

    const files = { "case.in": readStored(testCase.input), "case.ans": readStored(testCase.answer) };
    const session = await prepared.start(
      {
        input: output,
        files: { ...files, ...Object.fromEntries(FEEDBACK_FILES.map((path) => [path, ""])) },
        collects: FEEDBACK_FILES,
        own: validator.files.map(({ path }) => path),
        args: [...Object.keys(files), FEEDBACK, ...testCase.validatorArgs],
        isMain: true,
        output: 0,
      },
      1,
    );
    await session.close();
    const { exit, fault, collected = {} } = session.started;
    const said = (names: string[]) =>
      names
        .map((name) => collected[FEEDBACK + name]?.trim())
        .filter(Boolean)
        .join("; ");
    const reason = shortened(said(MESSAGES).replace(/\s+/g, " "), LONGEST_REASON);
    if (exit !== RIGHT && exit !== WRONG)
      return failed(
        [fault?.message ?? "it exited with 0, and not with 42 or 43", reason].filter(Boolean).join("; "),
      );
    if (this.givesPoints && this.problem.isScoring && said(SCORES))
      return failed("it gives a score, which --points cannot use");
    return { isRight: exit === RIGHT, reason: reason || "the validator rejected the output" };
  }

  async #prepare({ files }: ProblemProgram): Promise<Prepared | Fault> {
    const starts = ({ path, text }: ProblemProgram["files"][number]) =>
      languageOf(path) !== undefined && (languageOf(path)?.starts?.test(text) ?? true);
    const script = files.findIndex(({ path }) => path === "build" || path === "run");
    const main = files.findIndex((file) => starts(file) && /^(?:__main__|main)\./i.test(file.path));
    const entry = [script, main, files.findIndex(starts)].find((index) => index >= 0);
    if (entry === undefined)
      return { kind: "judge-error", message: "it is in no language that the judge can run" };
    return this.runtime.prepare({ files }, entry);
  }
}
