export { searchSuite } from "./search-suite.ts";
