/** A race checks the answers and counts the costs, times everyone in rounds, and adds rounds where a gate is undecided. */
import { seededRandom } from "@orecart/core/puzzle";
import type { Rejection } from "@orecart/report/bench";
import type { Pace } from "./heat.ts";
import { type Heat, shuffled } from "./heat.ts";
import type { RaceOptions } from "./options.ts";
import { Progress } from "./output/terminal.ts";

export type Extras = {
  /** Whether more rounds of this heat could settle a question. */
  isOpen?(heat: Heat): boolean;
  saveProfile?(workload: string, contender: string, profile: string): void;
};

/** The times stay in the heats. It gives the contenders that it had to take out of all of them. */
export async function race(
  heats: Heat[],
  schedule: Schedule,
  { isOpen, saveProfile }: Extras = {},
): Promise<Rejection[]> {
  const { seed, rounds, extraRounds, ...pace } = schedule;
  const progress = new Progress(heats.length * (1 + rounds + (saveProfile ? 1 : 0)));
  const random = seededRandom(seed);
  const rejected: Rejection[] = [];
  const eachHeat = async (stage: string, order: Heat[], work: (heat: Heat) => Promise<void>) => {
    for (const heat of order) {
      progress.advance(stage, heat.workload.name);
      await work(heat);
      rejected.push(...disqualify(heat, heats));
    }
  };
  const round = (stage: string, some: Heat[]) =>
    eachHeat(stage, shuffled(some, random), (heat) => heat.round(pace, random));

  try {
    await eachHeat("checking", heats, (heat) => heat.audit(rounds > 0 ? pace : undefined));
    for (let done = 0; done < rounds; done++) await round(`round ${done + 1} of ${rounds}`, heats);
    if (isOpen) {
      const deadline = performance.now() + 1000 * extraRounds.seconds;
      let open = heats.filter(isOpen);
      for (
        let done = rounds;
        open.length > 0 && done < extraRounds.rounds && performance.now() < deadline;
        done++
      ) {
        await round(`still inconclusive: round ${done + 1} of at most ${extraRounds.rounds}`, open);
        open = open.filter(isOpen);
      }
    }
    if (saveProfile) {
      await eachHeat("profiling", heats, (heat) =>
        heat.profile(pace, (contender, profile) => saveProfile(heat.workload.name, contender, profile)),
      );
    }
  } finally {
    progress.stop();
  }
  return rejected;
}

/** A variant or peer that gives one wrong answer, or remembers answers, is ranked nowhere. */
function disqualify({ lanes }: Heat, heats: Heat[]): Rejection[] {
  return lanes.flatMap(({ contender, fault }) => {
    const isUsers = contender.identity.file !== undefined || "peer" in contender.entry;
    if (!isUsers || (fault?.status !== "wrong" && fault?.status !== "remembers")) return [];
    for (const heat of heats) heat.drop(contender);
    return [{ ...contender.identity, ...fault }];
  });
}

/** An undecided gate may go on up to `extraRounds.rounds` rounds in all, but begins none after `extraRounds.seconds`. */
export type Schedule = Pace & {
  seed: number;
  rounds: number;
  extraRounds: { rounds: number; seconds: number };
};

/** With `processes` processes in all, a quick run takes about 30 seconds on two cores, and a full one 5 minutes. */
const QUICK = { warmMilliseconds: 30, slices: 3, sliceMilliseconds: 5, processes: 60, fewest: 3, most: 8 };
const FULL = { warmMilliseconds: 150, slices: 7, sliceMilliseconds: 8, processes: 300, fewest: 7, most: 15 };

/** A run with few contenders spends the time it saves on more rounds. */
export function schedule(
  options: Pick<RaceOptions, "quick" | "rounds" | "seed" | "coreShare" | "gate">,
  lanes: number,
): Schedule {
  const { quick, seed } = options;
  const { processes, fewest, most, ...pace } = quick ? QUICK : FULL;
  const usual = Math.max(fewest, Math.min(most, Math.floor(processes / lanes)));
  const rounds = options.gate === "steps" ? 0 : (options.rounds ?? usual);
  return {
    ...pace,
    leastShare: options.coreShare / 100,
    seed,
    rounds,
    extraRounds: { rounds: 5 * rounds, seconds: quick ? 30 : 120 },
  };
}
