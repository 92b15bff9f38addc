import { floors } from "@orecart/puzzles/cart/judging";
import { makeSuite, type Suite } from "./floors.ts";

export function builtInSuite(): Suite {
  return makeSuite(floors);
}
