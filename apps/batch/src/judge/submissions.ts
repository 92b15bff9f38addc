import type { Verdict } from "@orecart/judge";
import type { Learner } from "@orecart/judge/class";
import { pageName } from "@orecart/judge/feedback";
import { findProgram, isCodeName, type Program } from "@orecart/judge/program";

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
  /** Whether some of the learner's code could not be read. */
  unread?: boolean;
} & ({ program: Program } | { program?: undefined; verdict: Verdict; reason: string });

const NAMES_SHOWN = 3;

export function submissionsOf(learners: Learner[]): Submission[] {
  const pages = new Set<string>();
  return learners.map(({ name: learner, id, files, notes }): Submission => {
    const found = findProgram(
      files.flatMap(({ path, text, upload }) => (text === undefined ? [] : [{ path, text, upload }])),
    );
    const { holder: name } = files.find(({ path }) => path === found?.paths[0]) ?? files[0];
    const common = { name, learner, id, page: pageName(learner, id, name, pages) };
    const problems = files.filter(({ path, problem }) => problem && (!found || isCodeName(path)));
    const reasons = listed(problems.map(({ path, problem }) => `${path}: ${problem}`));
    const unread = problems.some(({ isBinary }) => !isBinary);

    if (found) {
      const { program, paths, rivals } = found;
      const choice =
        rivals.length > 0 ? `judged ${paths[0]}, though oreRun is also defined in ${listed(rivals)}` : "";
      return { ...common, program, paths, unread, notes: [reasons, choice, ...notes] };
    }
    if (problems.length > 0) {
      return {
        ...common,
        paths: [],
        notes,
        verdict: unread ? "judge-error" : "compile-error",
        reason: reasons,
      };
    }
    const names = files.flatMap(({ path, text }) =>
      path === "" ? [] : text?.trim() === "" ? `${path} (empty)` : path,
    );
    const reason =
      names.length > 0
        ? `found no TypeScript or JavaScript that defines oreRun, only ${listed(names)}`
        : "found no files";
    return { ...common, paths: [], notes, verdict: "no-submission", reason };
  });
}

function listed(names: string[]): string {
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : "";
  return names.slice(0, NAMES_SHOWN).join(", ") + more;
}
