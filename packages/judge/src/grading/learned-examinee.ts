/** A solution that is held to what was learned of it. Each way is run once for each question, afresh. */
import { isLimit } from "../runtime/runtime.ts";
import { cut } from "../talk/cut.ts";
import { type Channel, read } from "../talk/fit.ts";
import type { Speaker } from "../talk/speaker.ts";
import type { Examinee, Sitting, Trial } from "./trial.ts";

/** For a run of which only the start is wanted, since its end is known never to come. */
const HASTY_WORK = 1 / 40;

export function learnedExaminee(
  speaker: Speaker,
  channels: readonly (Channel | undefined)[],
  output: number,
): Examinee {
  const ask: Sitting["ask"] = async ({ rows, expected }, work, wanted) => {
    const none = expected.map(() => undefined);
    const trial: Trial = { rows, expected, got: [...none], right: [...none], output: "", work: 0 };
    for (const way of new Set(channels.flatMap((channel) => channel?.way ?? []))) {
      const served = [...channels.keys()].filter((answer) => channels[answer]?.way === way);
      const asked = served.filter((answer) => wanted?.[answer] ?? true);
      if (asked.length === 0) continue;
      const isHasty = asked.length < served.length;
      const reply = await speaker.ask(way, rows, isHasty ? HASTY_WORK : work);
      for (const answer of asked) {
        trial.got[answer] = read(channels[answer] as Channel, reply) ?? reply.returned?.shown;
        trial.right[answer] = trial.got[answer] === String(expected[answer]);
      }
      const isAllRight = asked.every((answer) => trial.right[answer]);
      const fault = isHasty && isAllRight ? undefined : reply.fault;
      if (!trial.fault || (isLimit(fault) && !isLimit(trial.fault))) trial.fault = fault;
      if (fault || !isAllRight) trial.output ||= cut(reply.output, output);
      trial.work += reply.work;
    }
    return trial;
  };
  return { hasMemory: false, sit: () => ({ ask, close() {} }) };
}
