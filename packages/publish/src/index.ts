export { PAGE_START } from "./site/page.ts";
export { type Published, type Publishing, publish } from "./site/publish.ts";
