export { type Contest, ContestNames } from "./contestants.ts";
export { type FoundLearners, findLearners, type LayoutReport, soleLearner } from "./find-learners.ts";
export { type Learner, type LearnerFile, latenessOf } from "./learner.ts";
export { isPlatformRecord, platformOf } from "./platforms/index.ts";
export { learnerOfRecord, rolesIn } from "./records.ts";
