export type { ReplayContext, ReplayInput } from "./data.ts";
export { page } from "./page.ts";
