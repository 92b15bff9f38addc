// What an app needs to prepare a page's data, without the cost of loading the charts.
export { counted, grouped, percent } from "../numbers.ts";
export { embeddedJson } from "../page/page.ts";
export { shortened } from "../page/parts.ts";
