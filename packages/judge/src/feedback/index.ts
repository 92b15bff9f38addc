export { type FeedbackContext, feedbackPage, REMEDIES } from "./page.ts";
export { pageName } from "./page-name.ts";
