/** One puzzle against the peer: answers first, then turns of about equal length, with the lead changing each round. */
import { generateCubes, solveCubes } from "@orecart/core/cubes";
import { generateDish, solveDish } from "@orecart/core/dish";
import { generateRoute, solveRoute } from "@orecart/core/route";
import type { PeerPuzzle, PeersOptions } from "./options.ts";
import { askPeer } from "./peer.ts";

type Solve = (text: string) => { part1: number; part2: number };

const PUZZLES: Record<PeerPuzzle, { generate(options: { seed: number }): string[]; solve: Solve }> = {
  cubes: { generate: generateCubes, solve: solveCubes },
  dish: { generate: generateDish, solve: solveDish },
  route: { generate: generateRoute, solve: solveRoute },
};

const TURN_NANOSECONDS = 50e6;
const WARM_UP_TURNS = 6;

export type Race = {
  /** How many inputs both sides agree on. Only those are timed. */
  inputs: number;
  leftOut: { seed: number; reason: string; differs: boolean }[];
  /** Nanoseconds an input, round by round. */
  ours: number[];
  theirs: number[];
};

export function race(puzzle: PeerPuzzle, options: PeersOptions): Race {
  const { texts, answers, leftOut } = agreedInputs(puzzle, options);
  const result: Race = { inputs: texts.length, leftOut, ours: [], theirs: [] };
  if (texts.length === 0) return result;

  const ourTurn = turnsOf((passes) => timeOurs(PUZZLES[puzzle].solve, texts, passes));
  const theirTurn = turnsOf((passes) => {
    const reply = askPeer(options, puzzle, texts, passes);
    if ("failure" in reply)
      throw new Error(`the peer failed on ${puzzle} inputs it had solved: ${reply.failure}`);
    if (reply.answers.join() !== answers.join()) throw new Error(`the peer's answers to ${puzzle} changed`);
    return reply.nanoseconds;
  });
  const sides = [
    { turn: ourTurn, times: result.ours },
    { turn: theirTurn, times: result.theirs },
  ];
  for (let round = -WARM_UP_TURNS; round < options.rounds; round++, sides.reverse()) {
    for (const { turn, times } of sides) {
      const time = turn() / texts.length;
      if (round >= 0) times.push(time);
    }
  }
  return result;
}

/** Each input goes to the peer alone, so that a crash on one does not hide the others. */
function agreedInputs(puzzle: PeerPuzzle, options: PeersOptions) {
  const { generate, solve } = PUZZLES[puzzle];
  const texts: string[] = [];
  const answers: string[] = [];
  const leftOut: Race["leftOut"] = [];
  for (let seed = options.seed; seed < options.seed + options.inputs; seed++) {
    const text = [...generate({ seed }), ""].join("\n");
    const { part1, part2 } = solve(text);
    const answer = `${part1} ${part2}`;
    const reply = askPeer(options, puzzle, [text], 1);
    if ("failure" in reply) leftOut.push({ seed, reason: reply.failure, differs: false });
    else if (reply.answers[0] !== answer) {
      leftOut.push({
        seed,
        reason: `it answered ${reply.answers[0]}, and we answer ${answer}`,
        differs: true,
      });
    } else {
      texts.push(text);
      answers.push(answer);
    }
  }
  return { texts, answers, leftOut };
}

/** Each turn gives the time of one pass, and sets from it how many passes will fill the next turn. */
function turnsOf(time: (passes: number) => number): () => number {
  let passes = 1;
  return () => {
    const onePass = time(passes) / passes;
    passes = Math.min(10 * passes, Math.ceil(TURN_NANOSECONDS / onePass));
    return onePass;
  };
}

function timeOurs(solve: Solve, texts: string[], passes: number): number {
  let total = 0;
  const start = process.hrtime.bigint();
  for (let pass = 0; pass < passes; pass++) {
    for (const text of texts) {
      const { part1, part2 } = solve(text);
      total += part1 + part2;
    }
  }
  const nanoseconds = Number(process.hrtime.bigint() - start);
  // Using the answers keeps the compiler from dropping the work.
  if (Number.isNaN(total)) throw new Error("a solver gave no answer");
  return nanoseconds;
}
