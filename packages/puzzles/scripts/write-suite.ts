// Regenerates the built-in suite: `pnpm --filter @orecart/puzzles run suite`.
import { writeFileSync } from "node:fs";
import { searchSuite } from "../src/cart/suite/search-suite.ts";

const SEED = 1;

const floors = searchSuite(SEED).map((floor) => `    ${JSON.stringify(floor)}`);
const text = `{\n  "version": 1,\n  "seed": ${SEED},\n  "floors": [\n${floors.join(",\n")}\n  ]\n}\n`;
writeFileSync("src/cart/suite/floors.json", text);
