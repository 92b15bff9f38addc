export { readDownloads } from "./downloads.ts";
export { pageName } from "./page-name.ts";
export { isExportName, readRecords } from "./read-records.ts";
export { digestOf, identicalAmong, type Submission, submissionsOf } from "./submission.ts";
