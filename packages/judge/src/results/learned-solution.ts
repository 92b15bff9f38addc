/** A solution that is held to the channels that were learned. Each protocol is run once for each question, afresh. */
import type { Puzzle } from "@orecart/core/puzzle";
import type { Question } from "@orecart/grading";
import {
  checkAnswers,
  combinedTrial,
  LONGEST_ANSWER,
  type Series,
  type Solution,
  type Trial,
} from "@orecart/grading";
import { shortened } from "@orecart/messages";
import { isLimit } from "@orecart/sandbox";
import { type Channel, readAnswer } from "../protocol/channel.ts";
import type { Protocol } from "../protocol/protocol.ts";
import { type Response, type Runner, shortenedOutput } from "../protocol/runner.ts";

/** The share of the limit for a run of which only the start is wanted, since its end is not expected to come. */
const WORK_FOR_START = 1 / 40;

type Texts = (string | undefined)[];

/** `output` is how many characters of what a failed case printed are kept. */
export function learnedSolution(
  runner: Runner,
  channels: readonly (Channel | undefined)[],
  { puzzle, output }: { puzzle: Puzzle; output: number },
): Solution {
  const found = channels.filter((channel) => channel !== undefined);

  function begin(): Series {
    /** The protocols that have given their answers and then run on. */
    const stalled = new Set<Protocol>();

    /** It writes each answer that it reads into `texts`, whole. */
    async function askOne(question: Question, work: number, asked: Channel[], texts: Texts): Promise<Trial> {
      const { rows, expected } = question;
      const [{ protocol }] = asked;
      const read = (response: Response) => asked.map((channel) => readAnswer(channel, response, expected));
      const givesAll = (response: Response) => !read(response).includes(undefined);
      const wantsStart =
        stalled.has(protocol) || asked.length < found.filter((each) => each.protocol === protocol).length;
      let response = await runner.run(protocol, rows, wantsStart ? Math.min(work, WORK_FOR_START) : work);
      if (wantsStart && isLimit(response.fault) && !givesAll(response))
        response = await runner.run(protocol, rows, work);
      if (isLimit(response.fault) && givesAll(response)) stalled.add(protocol);

      const { fault = givesAll(response) ? undefined : response.excused, returned } = response;
      const trial: Trial = {
        rows,
        expected,
        got: [],
        right: [],
        fault,
        work: response.work,
        seconds: response.seconds,
        output: shortenedOutput(response.output, output),
      };
      for (const [at, given] of read(response).entries()) {
        const { answer } = asked[at];
        texts[answer] = given;
        trial.right[answer] = false;
        trial.got[answer] = given === undefined ? returned?.shown : shortened(given, LONGEST_ANSWER);
      }
      return trial;
    }

    return {
      async ask(question, work, wanted) {
        const asked = found.filter(({ answer }) => wanted?.[answer] ?? true);
        const parts: Trial[] = [];
        const texts: Texts = [];
        for (const protocol of new Set(asked.map((channel) => channel.protocol))) {
          parts.push(
            await askOne(
              question,
              work,
              asked.filter((channel) => channel.protocol === protocol),
              texts,
            ),
          );
        }
        // The answers are checked together, since they may come from several runs and be right only as a whole.
        const trial = combinedTrial(question, parts);
        const checked = checkAnswers(puzzle, question, texts);
        return {
          ...trial,
          right: trial.right.map((asked, answer) => (asked === undefined ? asked : checked[answer])),
        };
      },
      close() {},
    };
  }
  return { keepsState: false, begin };
}
