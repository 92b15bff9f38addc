import { readFileSync } from "node:fs";

/** The known answers in fixtures/NAME.jsonl. */
export function readCases(name) {
  const text = readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
