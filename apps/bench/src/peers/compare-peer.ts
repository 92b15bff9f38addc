/** The race of whole solvers with one peer, on just those inputs that the peer solves. */
import { duration } from "@orecart/messages";
import { openPuzzle } from "@orecart/puzzles";
import { Heat, type Lane } from "../compare/heat.ts";
import { oursAndPeers } from "../compare/line-up-solvers.ts";
import { drawSection } from "../compare/output/terminal.ts";
import { ratio } from "../compare/output/units.ts";
import { race } from "../compare/race.ts";
import { schedule } from "../compare/schedule.ts";
import { geometricMean, pairedRatio } from "../compare/statistics/intervals.ts";
import { processTimes } from "../compare/statistics/rank.ts";
import { askPeer } from "../compare/trial/peer.ts";
import { generatedCases } from "../compare/workloads/puzzle-inputs.ts";
import { PEER_PUZZLES, type PeersOptions } from "./options.ts";

/** Prints the comparison, and returns the exit code. */
export async function comparePeer(options: PeersOptions): Promise<number> {
  const contests = [];
  for (const name of options.puzzle ? [options.puzzle] : PEER_PUZZLES)
    contests.push(await prepare(name, options));
  const heats = contests.map(({ heat }) => heat).filter(({ workload }) => workload.cases.length > 0);
  await race(heats, schedule(options, 2 * heats.length));

  const rows = contests.map(({ heat: { workload }, lanes }) => {
    const fault = lanes.find((lane) => lane.fault)?.fault;
    if (fault)
      throw new Error(`the race failed on ${workload.name} inputs that both had solved: ${fault.message}`);
    const inputs = workload.cases.length;
    return [
      workload.name,
      `${inputs} of ${options.inputs}`,
      ...(inputs === 0 ? ["", "", ""] : figures(lanes)),
    ];
  });
  console.log(
    drawSection({
      title: "peers",
      caption: `time an input, parsing and both parts included, over ${options.rounds} rounds on Node ${process.versions.node}`,
      columns: [
        { name: "puzzle", align: "left" },
        ...["inputs", "ours", "peer", "ours / peer (95%)"].map((name) => ({ name, align: "right" as const })),
      ],
      rows,
      notes: contests.flatMap(({ leftOut }) => leftOut),
    }),
  );
  const hasDiffered = contests.some(({ leftOut }) => leftOut.some(({ differs }) => differs));
  return hasDiffered || heats.length < contests.length ? 1 : 0;
}

/** Each input goes to the peer alone, so that a crash on one does not hide the others. */
async function prepare(name: string, { peer, seed, inputs, timeout }: PeersOptions) {
  const opened = await openPuzzle(name);
  const leftOut: { text: string; differs: boolean }[] = [];
  const cases = generatedCases(opened.puzzle, seed, inputs).filter((each, index) => {
    const reply = askPeer({ peer, puzzleName: name }, [each], 1, timeout);
    if ("nanoseconds" in reply) return true;
    const text = `${name} seed ${seed + index} is left out for the peer: ${reply.reason}`;
    leftOut.push({ text, differs: reply.wrongOn !== undefined });
    return false;
  });
  // These three solvers take text as well as rows, so ours starts where the peer does.
  const lanes = oursAndPeers(opened, [peer], true).map((contender): Lane => ({ contender, samples: [] }));
  return { heat: new Heat({ name, description: "", cases }, lanes, timeout), lanes, leftOut };
}

function figures(lanes: Lane[]): string[] {
  const [ours, theirs] = lanes.map(processTimes);
  return [
    ...[ours, theirs].map((times) => duration(geometricMean(times).estimate)),
    ratio(pairedRatio(ours, theirs)),
  ];
}
