import type { Submission } from "@orecart/classroom";
import type { Puzzle } from "@orecart/core/puzzle";
import type { Grade } from "@orecart/grading";
import { listed } from "@orecart/messages";
import { ImportResolver, isNotebookName, languageOf, placeIn } from "@orecart/sandbox/program";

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

/** Whether the solution is the puzzle's function in JavaScript, so that its author can try a failure by calling it. */
export function canCall({ entry }: Puzzle, { learned }: Grade, path = ""): boolean {
  return entry !== undefined && !learned && !isNotebookName(path) && !languageOf(path)?.isNative;
}
