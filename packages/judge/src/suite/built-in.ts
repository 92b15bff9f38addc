import { floors } from "./floors.json";
import { makeSuite, type Suite } from "./suite.ts";

export function builtInSuite(): Suite {
  return makeSuite(floors);
}
