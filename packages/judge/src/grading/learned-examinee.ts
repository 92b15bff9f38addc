/** A solution that is held to what was learned of it. Each way is run once for each question, afresh. */
import { isLimit } from "../runtime/runtime.ts";
import { cut } from "../talk/cut.ts";
import { type Channel, read } from "../talk/fit.ts";
import type { Reply, Speaker } from "../talk/speaker.ts";
import type { Way } from "../talk/way.ts";
import type { Examinee, Sitting, Trial } from "./trial.ts";

/** For a run of which only the start is wanted, since its end is not expected to come. */
const HASTY_WORK = 1 / 40;

export function learnedExaminee(
  speaker: Speaker,
  channels: readonly (Channel | undefined)[],
  output: number,
): Examinee {
  /** `stalled` gathers the ways that have given their answers and then run on. */
  const asker =
    (stalled: Set<Way>): Sitting["ask"] =>
    async ({ rows, expected }, work, wanted) => {
      const none = expected.map(() => undefined);
      const trial: Trial = { rows, expected, got: [...none], right: [...none], output: "", work: 0 };
      for (const way of new Set(channels.flatMap((channel) => channel?.way ?? []))) {
        const served = [...channels.keys()].filter((answer) => channels[answer]?.way === way);
        const asked = served.filter((answer) => wanted?.[answer] ?? true);
        if (asked.length === 0) continue;
        const gives = (reply: Reply) =>
          asked.every((answer) => read(channels[answer] as Channel, reply) !== undefined);
        const isHasty = asked.length < served.length || stalled.has(way);
        let reply = await speaker.ask(way, rows, isHasty ? Math.min(work, HASTY_WORK) : work);
        if (isHasty && isLimit(reply.fault) && !gives(reply)) reply = await speaker.ask(way, rows, work);
        if (isLimit(reply.fault) && gives(reply)) stalled.add(way);
        for (const answer of asked) {
          trial.got[answer] = read(channels[answer] as Channel, reply) ?? reply.returned?.shown;
          trial.right[answer] = trial.got[answer] === String(expected[answer]);
        }
        const isAllRight = asked.every((answer) => trial.right[answer]);
        const { fault } = reply;
        if (!trial.fault || (isLimit(fault) && !isLimit(trial.fault))) trial.fault = fault;
        if (fault || !isAllRight) trial.output ||= cut(reply.output, output);
        trial.work += reply.work;
      }
      return trial;
    };
  return { hasMemory: false, sit: () => ({ ask: asker(new Set()), close() {} }) };
}
