/** Who runs on what, in a race of whole solvers. It knows a puzzle only by its definition. */
import type { Puzzle } from "@orecart/core/puzzle";
import type { Suite } from "@orecart/grading";
import { puzzleSuite } from "@orecart/judge";
import { type OpenedPuzzle, openPuzzle } from "@orecart/puzzles";
import { type AdmissionTest, admit } from "./admission.ts";
import { type Contender, identifyVariants, numbered } from "./contenders.ts";
import { Heat } from "./heat.ts";
import type { LineUp } from "./line-up.ts";
import { crashesOf } from "./measure/peer.ts";
import type { Peer } from "./measure/protocol.ts";
import type { RaceOptions } from "./options.ts";
import { warn } from "./output/terminal.ts";
import type { Workload } from "./workloads/input.ts";
import { ownInputs } from "./workloads/own-floors.ts";
import { puzzleCase, puzzleWorkloads } from "./workloads/puzzle-inputs.ts";

const OURS = "ours";

export async function lineUpSolvers(options: RaceOptions): Promise<LineUp> {
  const { peer: commands = [], seed, timeout } = options;
  const opened = await openPuzzle(options.puzzle);
  const { puzzle } = opened;
  const variants = identifyVariants(options.variant ?? [], [OURS, ...commands]);
  const suite =
    variants.length > 0 || !(puzzle.generate || options.floors)
      ? (await puzzleSuite(puzzle)).suite
      : undefined;
  const own = options.floors && (await ownInputs(puzzle, options.floors, options.split));
  const workloads = own?.workloads ?? puzzleWorkloads(puzzle, suite ? casesOf(puzzle, suite) : [], seed);
  const { admitted = [], rejected = [] } = suite
    ? await admit(variants, admissionTestOf(opened, suite), timeout)
    : {};
  const peers = commands.map((peer) => ({ peer, puzzleName: puzzle.name }));
  const contenders = [...oursAndPeers(opened, peers), ...admitted];
  const heats = workloads.map(
    (workload) =>
      new Heat(
        withoutCrashes(workload, peers, timeout),
        contenders.map((contender) => ({ contender, samples: [] })),
        timeout,
      ),
  );
  return { heats, rejected, puzzle: puzzle.name, skippedFloors: own?.skipped };
}

function oursAndPeers({ source }: OpenedPuzzle, peers: Peer[]): Contender[] {
  return numbered([OURS, ...peers.map(({ peer }) => peer)]).map((contender, index) => ({
    identity: { contender },
    entry: index === 0 ? { puzzle: source } : peers[index - 1],
  }));
}

/** All must be timed on the same inputs. A peer that crashes on every one is not ranked, and takes none away. */
function withoutCrashes(workload: Workload, peers: Peer[], timeoutSeconds: number): Workload {
  let { cases } = workload;
  for (const peer of peers) {
    const crashes = crashesOf(peer, cases, timeoutSeconds);
    if (crashes.size === cases.length) continue;
    for (const [each, reason] of crashes)
      warn(
        `input ${workload.cases.indexOf(each) + 1} of ${workload.name} is left out for ${peer.peer}: ${reason}`,
      );
    cases = cases.filter((each) => !crashes.has(each));
  }
  return { ...workload, cases };
}

function casesOf(puzzle: Puzzle, { cases }: Suite) {
  return cases.map(({ rows, expected }) => puzzleCase(puzzle, rows, expected));
}

/** The judge's search tries wrong arguments too, so it runs once, in a process that is never timed. */
function admissionTestOf({ puzzle, source }: OpenedPuzzle, suite: Suite): AdmissionTest {
  const cases = casesOf(puzzle, suite);
  return {
    declared: puzzle.entry ? [puzzle.entry] : [],
    async check(bundle, process) {
      const entry = {
        puzzle: source,
        solver: { bundle, calling: await process.ask("learn", source, bundle, suite) },
      };
      await process.ask("load", entry);
      await process.ask("take", cases);
      await process.ask("check");
      return { entry, setUpCase: cases[0] };
    },
  };
}
