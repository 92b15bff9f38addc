export { type Published, type Publishing, publish } from "./site/publish.ts";
