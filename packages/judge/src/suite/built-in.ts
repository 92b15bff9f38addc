import { floors } from "@orecart/puzzles/cart/judging";
import { makeSuite, type Suite } from "./suite.ts";

export function builtInSuite(): Suite {
  return makeSuite(floors);
}
