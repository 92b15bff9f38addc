/** The targets of `orecart score`, each a whole process against another. */
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { grouped } from "@orecart/messages";
import { type Finding, judgeMemory, judgeRatio, judgeShare, type Target, timeInTurns } from "./finding.ts";
import type { TargetsOptions } from "./options.ts";
import { Processes } from "./processes.ts";

const CONTAINERS = { folder: "", zip: ".zip", "tar.gz": ".tar.gz", "JSON Lines": ".jsonl" };

/** Most archives hold about this many floors, and then start-up decides. */
const USUAL_JOB = 5000;

export function commandGroups(run: Processes, { count, rounds, against }: TargetsOptions) {
  const contest = (work: string, path: string, other: () => number, target: Target, turns = rounds) =>
    judgeRatio(work, timeInTurns({ ours: () => run.score([path]), other }, turns), target);

  return {
    start(): Finding[] {
      const file = `${run.floors(1)}/floor-1.txt`;
      return [
        contest(
          "one file / node -e 0",
          file,
          () => run.time(process.execPath, ["-e", "0"]),
          { timeAtMost: 4 },
          rounds * 5,
        ),
      ];
    },

    folder(): Finding[] {
      const folder = run.floors(count);
      const cat = () => run.time("sh", ["-c", `find ${folder} -type f | xargs cat`]);
      return [
        contest("folder / find | xargs cat", folder, cat, { timeAtMost: 0.5 }),
        judgeMemory("folder", run.peak(folder)),
      ];
    },

    archives(): Finding[] {
      const [zip, tar] = [run.floors(count, ".zip"), run.floors(count, ".tar.gz")];
      return [
        contest("zip / unzip -p", zip, () => run.time("unzip", ["-p", zip]), { timeAtMost: 1.7 }),
        contest("tar.gz / tar -xzOf", tar, () => run.time("tar", ["-xzOf", tar]), { timeAtMost: 2 }),
      ];
    },

    expect(): Finding[] {
      const distinct = run.floors(count * 2, ".jsonl");
      const lines = readFileSync(join(run.folder, distinct), "utf8");
      const repeated = `${run.write("repeated", [lines.replace(/"id":"[^"]*"/g, '"id":"same"')], ".jsonl")}/0.jsonl`;
      return Object.entries({ distinct, repeated }).map(([kind, path]) => {
        run.score([path, "--out", "claims.csv"]);
        const contest = {
          ours: () => run.score([path, "--expect", "claims.csv"]),
          other: () => run.score([path]),
        };
        return judgeRatio(`${grouped(count * 2)} ${kind} claims / none`, timeInTurns(contest, rounds), {
          timeAtMost: 3,
        });
      });
    },

    workers(): Finding[] {
      const folder = run.write("slow", Array(48).fill(endlessFloor()));
      const score = (workers: string) => () =>
        run.score([folder, "--max-steps", String(count * 100), "--workers", workers], [1]);
      const times = timeInTurns({ ours: score("2"), other: score("1") }, Math.min(rounds, 7));
      return [judgeRatio("48 slow floors, 2 workers / 1", times, { speedAtLeast: 1.8 })];
    },

    builds(): Finding[] {
      if (against === undefined) throw new Error("the group builds needs --against");
      const other = new Processes(resolve(against), run.folder);
      const compare = (name: keyof typeof CONTAINERS, floors: number, timeAtMost: number, turns: number) => {
        const args = [run.floors(floors, CONTAINERS[name]), "--out", "scores.csv"];
        const times = timeInTurns({ ours: () => run.score(args), other: () => other.score(args) }, turns);
        return judgeRatio(`${name} of ${grouped(floors)} / other build`, times, { timeAtMost });
      };
      const share = (name: keyof typeof CONTAINERS) => {
        const args = ["score", run.floors(count * 10, CONTAINERS[name]), "--out", "scores.csv"];
        return judgeShare(
          `${name}, the main thread`,
          Array.from({ length: rounds }, () => run.watch(args).mainShare),
          0.1,
        );
      };
      return [
        ...(["zip", "folder"] as const).map((name) => compare(name, USUAL_JOB, 0.8, rounds * 5)),
        ...(["zip", "JSON Lines"] as const).flatMap((name) => [
          compare(name, count * 10, 0.85, rounds),
          share(name),
        ]),
        ...(["tar.gz", "folder"] as const).map((name) => compare(name, count * 10, 1, Math.min(rounds, 3))),
      ];
    },

    scale(): Finding[] {
      return Object.entries(CONTAINERS).flatMap(([name, ending]) => {
        const [few, many] = [run.floors(count, ending), run.floors(count * 10, ending)];
        const work = `${name} of ${grouped(count * 10)}`;
        return [
          contest(
            `${work} / of ${grouped(count)}`,
            many,
            () => run.score([few]),
            { timeAtMost: 11 },
            Math.min(rounds, 3),
          ),
          judgeMemory(work, run.peak(many)),
          ...(ending
            ? [judgeMemory(`${work}, from a pipe`, run.watch(["score", "-"], "ignore", many).bytes)]
            : []),
        ];
      });
    },
  };
}

/** A field of switches inside a wall of mirrors, which neither lets the cart out nor repeats in any budget. */
function endlessFloor(): string {
  const field = (row: number) => (row === 20 ? `${"T".repeat(20)}S${"T".repeat(19)}` : "T".repeat(40));
  const inside = Array.from({ length: 40 }, (_, row) => (row % 2 ? `\\${field(row)}/` : `/${field(row)}\\`));
  return [`.${"/\\".repeat(20)}.`, ...inside, `.${"\\/".repeat(20)}.`].join("\n");
}
