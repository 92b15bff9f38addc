import type { Grading } from "@orecart/core/puzzle";
import { describePath } from "./drawing/path.ts";
import { shrinking } from "./shrink.ts";
import { casesOf } from "./suite/cases.ts";
import { isLegal } from "./suite/legal.ts";
import { searchSuite } from "./suite/search-suite.ts";

export { mistakes } from "./mistakes/models.ts";

export const grading: Grading = {
  isFair: isLegal,
  shrink: shrinking,
  search: (seed) => casesOf(searchSuite(seed)),
  walkThrough: (rows) => ["## The cart's path", ...describePath(rows)],
};
