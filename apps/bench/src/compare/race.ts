/** The one way of racing: check and count, time in rounds, then time more where a gate is still open. */
import { seededRandom } from "@orecart/core/puzzle";
import type { Rejection } from "@orecart/report/bench";
import { type Heat, shuffled } from "./heat.ts";
import { Progress } from "./output/progress.ts";
import type { Schedule } from "./schedule.ts";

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
  const { seed, rounds, overtime, ...pace } = schedule;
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
    await eachHeat("checking", heats, (heat) => heat.audit(pace));
    for (let done = 0; done < rounds; done++) await round(`round ${done + 1} of ${rounds}`, heats);
    if (isOpen) {
      const deadline = performance.now() + 1000 * overtime.seconds;
      let open = heats.filter(isOpen);
      for (
        let done = rounds;
        open.length > 0 && done < overtime.rounds && performance.now() < deadline;
        done++
      ) {
        await round(`still inconclusive: round ${done + 1} of at most ${overtime.rounds}`, open);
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
