import type { Submission } from "@orecart/classroom";
import type { Grade } from "@orecart/grading";
import type { FeedbackContext } from "@orecart/grading/feedback";
import { listed } from "@orecart/messages";
import {
  functionNameIn,
  ImportResolver,
  isNotebookName,
  languageOf,
  PYTHON,
  placeIn,
} from "@orecart/sandbox/program";

/**
 * Where a grade's work is: the item that holds it, the learner's names for its files, why these were chosen, and the
 * line that its message is about.
 */
export function sourceOf(
  submission: Submission,
  { judged, verdict, at }: Grade,
): { holder: string; names: string[]; choice?: string; place?: string } {
  const { candidates, holders, obstacles } = submission;
  if (!judged) return { holder: submission.name, names: [] };
  const { names, files } = candidates[judged.candidate];
  const chosen = judged.entries.map((entry) => names[entry]);
  const resolver = new ImportResolver(files);
  const used = judged.entries
    .flatMap((entry) => resolver.reachedFrom(files[entry]))
    .map((file) => names[files.indexOf(file)]);
  const others = new Set(candidates.flatMap((each) => each.entries.map((entry) => each.names[entry])));
  for (const name of used) others.delete(name);
  const relation = verdict === "accepted" ? "and not" : "which did at least as well as";
  const rivals = verdict !== "judge-error" && others.size > 0 ? `, ${relation} ${listed([...others])}` : "";
  const choice =
    rivals || obstacles.length > 0 || verdict === "judge-error"
      ? `judged ${chosen.join(" and ")}${rivals}`
      : undefined;
  // A line may be in a file that a problem package added.
  const place = at && files[at.file] && placeIn(names[at.file], files[at.file].text, at.line);
  return { holder: holders[chosen[0]], names, choice, place };
}

/** What feedback must know of a solution's language. `entry` is the puzzle's function, if that may be defined. */
export function wordsFor(
  entry: string | undefined,
  { learned }: Grade,
  path = "",
): Pick<FeedbackContext, "canCall" | "language" | "functionName"> {
  const language = isNotebookName(path) ? PYTHON : languageOf(path);
  return {
    canCall: entry !== undefined && !learned && !language?.isNative,
    language: language?.name,
    functionName: entry && language ? functionNameIn(language, entry) : entry,
  };
}
