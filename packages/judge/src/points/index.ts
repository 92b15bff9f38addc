export { type GroupPoints, groupColumns, type Points, pointsOf } from "./points.ts";
export { pointsTable } from "./table.ts";
