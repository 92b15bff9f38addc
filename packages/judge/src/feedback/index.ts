export { feedbackPage } from "./page.ts";
export { pageName } from "./page-name.ts";
