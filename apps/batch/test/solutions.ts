// Solutions to the cart, and a suite small enough to judge them in a moment.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const EXAMPLES = fileURLToPath(new URL("../../../examples", import.meta.url));
export const RIGHT = readFileSync(`${EXAMPLES}/variants/plain.ts`, "utf8");
export const LOOPLESS = RIGHT.replace("if (seen.has(state)) return -1;", "").replace("seen.add(state);", "");
export const STARTER = "function oreRun(rows) { return 0; }";

export const SUITE = {
  "floors.jsonl": `{"rows": ["S.*.*"], "group": "straight", "weight": 1}
{"rows": ["#S*#"], "group": "traps", "weight": 2}
{"rows": ["S*\\\\", "..*"], "group": "bends"}
`,
};
export const BRIEF = ["--suite", "floors.jsonl", "--max-work", "1"];
/** A second worker would cost more to start than a class takes to judge on these. */
export const QUICK = [...BRIEF, "--workers", "1"];
