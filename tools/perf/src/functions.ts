/** Measures `score` and `judge` as a server uses them: again and again, and many at once. */
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { duration } from "@orecart/messages";
import { geometricMean } from "../../../apps/bench/src/statistics.ts";
import type { Held, Measurements } from "./call-functions.ts";
import { type Finding, judgeMemory, judgeRatio, printFindings, timeInTurns } from "./finding.ts";
import type { FunctionsOptions } from "./options.ts";

const BUILT_LIBRARY = fileURLToPath(new URL("../../../apps/batch/dist/index.js", import.meta.url));
const CALLER = fileURLToPath(new URL("./call-functions.js", import.meta.url));

const MOST_SCORE_MS = 5;
/** Resident memory moves by a few megabytes as garbage is collected, so less than this is not growth. */
const NOISE_MB = 10;

/** Returns the exit code. */
export function measureFunctions({ rounds, against }: FunctionsOptions): number {
  const other = against === undefined ? "a first call" : "the other build";
  const judging = {
    ours: () => measure("warmJudge"),
    other: () => (against === undefined ? measure("firstJudge") : measure("warmJudge", resolve(against))),
  };
  return printFindings("functions", "one floor or one right solution a call", [
    scoreFinding(Array.from({ length: rounds }, () => measure("warmScore"))),
    judgeRatio(`a warm judge() / ${other}`, timeInTurns(judging, rounds), { timeAtMost: 0.33 }),
    judgeMemory("100 calls of score() at once", measure("peakOfHundred"), 400),
    growthFinding(measure("growth")),
  ]);
}

function measure<Name extends keyof Measurements>(
  name: Name,
  library = BUILT_LIBRARY,
): Awaited<ReturnType<Measurements[Name]>> {
  return JSON.parse(execFileSync(process.execPath, [CALLER, library, name], { encoding: "utf8" }));
}

function scoreFinding(times: number[]): Finding {
  const { estimate } = geometricMean(times);
  return {
    work: "a warm score()",
    ours: duration(estimate),
    other: "",
    measured: `${duration(estimate)} a call`,
    target: `≤ ${MOST_SCORE_MS} ms`,
    met: estimate <= MOST_SCORE_MS * 1e6,
  };
}

function growthFinding({ bytes, handles }: Held): Finding {
  const megabytes = Math.round(bytes / 1e6);
  return {
    work: "growth over 10,000 calls of score()",
    ours: "",
    other: "",
    measured: `${megabytes} MB, ${handles} descriptors or threads`,
    target: `< ${NOISE_MB} MB, 0`,
    met: megabytes < NOISE_MB && handles <= 0,
  };
}
