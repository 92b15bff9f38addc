// No one learner holds up a class.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lacks } from "../../../packages/sandbox/test/machine.ts";
import { CLI, workspace } from "./cli.ts";

const RIGHT = readFileSync(new URL("../../../examples/variants/plain.ts", import.meta.url), "utf8");
const CUBES = readFileSync(new URL("../../../tools/perf/solutions/cubes.cjs", import.meta.url), "utf8");
const DAWDLER = RIGHT.replace(
  "for (;;)",
  "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 800);\nfor (;;)",
);

test.skipIf(lacks(["script"]))(
  "one who keeps just within each limit is left to look at, and the progress line names them",
  () => {
    const { shell, read } = workspace({ "class/ada.ts": RIGHT, "class/slowcoach.ts": DAWDLER });
    const command = `"${process.execPath}" "${CLI}" judge class --max-seconds 1 --points 10 -o grades.csv`;
    expect(shell(`script -qec 'stty cols 120; ${command}' /dev/null`).stdout).toContain(
      "waiting for slowcoach",
    );
    expect(read("grades.csv")).toMatch(
      /ada,,accepted.*\n.*slowcoach,,judge-error,.*took more than 22 times the limit.*,,,,,,,\n$/,
    );
  },
);

test.each([
  ["aoc", 8, "wrong-answer"],
  ["problem", 12, "wrong-answer"],
  ["problem", 8, "accepted"],
  ["attempt", 12, "accepted"],
  ["solution", 12, "accepted"],
])(
  "of %s1.js and so on to %i, only the puzzle's day is judged if they are days: %s",
  (word, count, verdict) => {
    // The cubes are day 2, and the only right file has the last number.
    const text = (number) => (number === count ? CUBES : CUBES.replace("<= 12", `< ${number}`));
    const files = Array.from({ length: count }, (_, at) => [`repo/${word}${at + 1}.js`, text(at + 1)]);
    expect(workspace(Object.fromEntries(files)).run(["check", "repo", "-p", "cubes"]).stdout).toContain(
      verdict,
    );
  },
);
