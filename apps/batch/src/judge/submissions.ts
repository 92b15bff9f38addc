import type { Verdict } from "@orecart/judge";
import { type Learner, latenessOf } from "@orecart/judge/class";
import { pageName } from "@orecart/judge/feedback";
import {
  findProgram,
  isCodeName,
  mayBeNeeded,
  nativeSolution,
  type Program,
  programKey,
  type Sought,
  shardFingerprint,
} from "@orecart/judge/program";
import { listed } from "@orecart/messages";

/** One learner's work, ready for a worker. */
export type Submission = {
  /** The `submission` column. */
  name: string;
  learner: string;
  id: string;
  page: string;
  /** The learner's own name for each of the program's files. */
  paths: string[];
  notes: string[];
  /** Whether a file that might hold the solution could not be opened. */
  unread?: boolean;
  late?: "yes" | "no";
  /** Changes with the learner's code, to tell foreign shards apart. */
  fingerprint: string;
} & ({ program: Program } | { program?: undefined; verdict: Verdict; reason: string });

export function submissionsOf(learners: Learner[], sought: Sought, due?: string): Submission[] {
  const { entry, native } = sought;
  const pages = new Set<string>();
  return learners.map((sender): Submission => {
    const { name: learner, id, files } = sender;
    const { late, note = "" } = due ? latenessOf(sender, due) : {};
    const notes = [...sender.notes, note];
    const texts = files.flatMap(({ path, text, alias }) =>
      text === undefined ? [] : [{ path, text, alias }],
    );
    const found = findProgram(texts, sought);
    const fingerprint =
      entry && !native ? shardFingerprint(texts, entry) : found ? programKey(found.program) : "";
    const { holder: name } = files.find(({ path }) => path === found?.paths[0]) ?? files[0];
    const common = { name, learner, id, late, fingerprint, page: pageName(learner, id, name, pages) };
    const problems = files.filter(({ path, problem }) => problem && (!found || mayHoldCode(path)));
    const reasons = listed(problems.map(({ path, problem }) => `${path}: ${problem}`));

    if (found) {
      const { program, paths, rivals } = found;
      const choice =
        rivals.length > 0 ? `judged ${paths[0]}, though ${entry} is also defined in ${listed(rivals)}` : "";
      return { ...common, program, paths, unread: problems.length > 0, notes: [reasons, choice, ...notes] };
    }
    const beyond = nativeSolution(texts, sought);
    if (beyond) {
      const reason = `${beyond.path} is in ${beyond.language}, which needs --runtime native`;
      return { ...common, paths: [], notes, verdict: "judge-error", reason };
    }
    if (problems.length > 0) {
      return {
        ...common,
        paths: [],
        notes,
        verdict: problems.every(({ isBinary }) => isBinary) ? "compile-error" : "judge-error",
        reason: reasons,
      };
    }
    const names = files.flatMap(({ path, text }) =>
      path === "" ? [] : text?.trim() === "" ? `${path} (empty)` : path,
    );
    const reason =
      names.length > 0
        ? `found no ${native ? "code" : "TypeScript or JavaScript"} that ${entry ? `defines ${entry} or ` : ""}reads an input, only ${listed(names)}`
        : "found no files";
    return { ...common, paths: [], notes, verdict: "no-submission", reason };
  });
}

const mayHoldCode = (path: string) => mayBeNeeded(path) && !path.endsWith(".json");

/** Those whose code is the same, whatever its files are called and however their lines end. */
export function twinsAmong(submissions: readonly Submission[]): Submission[][] {
  const bySource = new Map<string, Submission[]>();
  for (const submission of submissions) {
    const code = submission.program?.files.filter(({ path }) => isCodeName(path)) ?? [];
    const key = JSON.stringify(code.map(({ text }) => text.replaceAll("\r", "").trim()).sort());
    if (code.length > 0 && !bySource.get(key)?.push(submission)) bySource.set(key, [submission]);
  }
  return [...bySource.values()].filter((group) => group.length > 1);
}
