import { duration } from "@orecart/messages";
import { drawSection } from "../compare/output/terminal.ts";
import { ratio } from "../compare/output/units.ts";
import { geometricMean, pairedRatio } from "../compare/statistics/intervals.ts";
import { PEER_PUZZLES, type PeersOptions } from "./options.ts";
import { race } from "./race.ts";

/** Prints the comparison, and returns the exit code. */
export function comparePeer(options: PeersOptions): number {
  const races = (options.puzzle ? [options.puzzle] : PEER_PUZZLES).map((puzzle) => ({
    puzzle,
    ...race(puzzle, options),
  }));
  const typical = (times: number[]) => duration(geometricMean(times).estimate);
  const rows = races.map(({ puzzle, inputs, ours, theirs }) => [
    puzzle,
    `${inputs} of ${options.inputs}`,
    ...(inputs === 0 ? ["", "", ""] : [typical(ours), typical(theirs), ratio(pairedRatio(ours, theirs))]),
  ]);
  const notes = races.flatMap(({ puzzle, leftOut }) =>
    leftOut.map(({ seed, reason }) => ({
      text: `${puzzle} seed ${seed} is left out for the peer: ${reason}`,
    })),
  );
  console.log(
    drawSection({
      title: "peers",
      caption: `time an input, parsing and both parts included, over ${options.rounds} rounds on Node ${process.versions.node}`,
      columns: [
        { name: "puzzle", align: "left" },
        ...["inputs", "ours", "peer", "ours / peer (95%)"].map((name) => ({ name, align: "right" as const })),
      ],
      rows,
      notes,
    }),
  );
  return races.some(({ inputs, leftOut }) => inputs === 0 || leftOut.some(({ differs }) => differs)) ? 1 : 0;
}
