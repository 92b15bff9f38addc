/** What the judge's worker tells the page. It names a type of the browser's, so the command must not import it. */
import type { Diagnosis, Grade } from "@orecart/grading";
import type { Illustration, Outcome } from "../messages.ts";

export type FromJudge =
  /** These two ask the page for a solver's worker at this port, and to end all such workers. */
  | { kind: "open"; port: MessagePort }
  | { kind: "end-workers" }
  | { kind: "loaded"; output: string }
  | { kind: "not-loaded"; diagnosis: Diagnosis }
  | { kind: "test"; index: number; outcome: Outcome }
  | { kind: "grade"; grade: Grade; illustration?: Illustration }
  | { kind: "own-input"; outcome: Outcome; illustration?: Illustration }
  | { kind: "refused-input"; reason: string }
  | { kind: "done" };
