import { pathsOfThisNode } from "./node-paths.ts";

console.log(pathsOfThisNode().join("\n"));
