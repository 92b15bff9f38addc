export {
  countsForClass,
  type GroupPoints,
  groupColumns,
  groupResult,
  type Points,
  pointsOf,
} from "./points.ts";
export { pointsTable } from "./table.ts";
