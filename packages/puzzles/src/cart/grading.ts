import type { Grading, Mistake } from "@orecart/core/puzzle";
import { describePath } from "./drawing/path.ts";
import { CATALOGUE } from "./mistakes/catalogue.ts";
import { ENDLESS, flawedAnswer } from "./mistakes/flawed-run.ts";
import { mayGiveUpLate } from "./mistakes/late-cap.ts";
import { nameMistake } from "./mistakes/name-mistake.ts";
import { shrinking } from "./shrink.ts";
import { casesOf } from "./suite/cases.ts";
import { isLegal } from "./suite/legal.ts";
import { searchSuite } from "./suite/search-suite.ts";

export const mistakes: Mistake[] = CATALOGUE.flatMap(({ variants, ...named }) =>
  variants.map((flaws) => ({
    ...named,
    solve(rows) {
      const score = isLegal(rows) ? Number(flawedAnswer(rows, flaws)) : Number.NaN;
      return Number.isFinite(score) ? { score } : {};
    },
  })),
);

export const grading: Grading = {
  isFair: isLegal,
  shrink: shrinking,
  search: (seed) => casesOf(searchSuite(seed)),
  // A cap has a number to fit, which no list of wrong solvers can hold.
  nameMistake(observed, source) {
    // A run that passed a limit is known to be endless only if nothing could have ended it later.
    const pastLimit = mayGiveUpLate(source) ? "no answer" : ENDLESS;
    return nameMistake(
      observed.map(({ rows, got: [got], isRight, fault }) => ({
        rows,
        got: fault === "limit" ? pastLimit : (got ?? "no answer"),
        isRight,
      })),
    );
  },
  walkThrough: (rows) => ["## The cart's path", ...describePath(rows)],
};
