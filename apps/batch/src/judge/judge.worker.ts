import type { Submission } from "@orecart/classroom";
import { type GraderSettings, openGrader } from "@orecart/judge/grader";
import { serve } from "@orecart/pipeline/worker";

export default serve<GraderSettings, Submission>(async (settings) => ({ solve: await openGrader(settings) }));
