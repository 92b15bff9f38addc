import { generateCubes, solveCubes } from "@orecart/core/cubes";
import { expect, test } from "vitest";
import { fixture, named, scratch } from "./scratch.ts";

const { run, read, write } = scratch();
const node = `"${process.execPath}"`;
const peerWith = (fault) => `${node} "${fixture("peer.mjs")}" ${fault}`;
const second = Object.values(solveCubes(generateCubes({ seed: 2 }))).join(" ");

// Three fixed lists of games make one small workload.
const puzzle = write(
  "games.js",
  `import { generateCubes, solveCubes } from "@orecart/core/cubes";
  export default {
    name: "games", answers: ["part1", "part2"], solve: (rows) => solveCubes(rows),
    cases: [1, 2, 3].map((seed) => ({ id: String(seed), rows: generateCubes({ seed }) })),
  };`,
);

function race(peer, ...flags) {
  const args = [
    "--quick",
    "--rounds",
    "2",
    "--core-share",
    "0",
    "--json",
    "out.json",
    "--puzzle",
    puzzle,
    "--peer",
    peer,
    ...flags,
  ];
  return { ...run(args, { FAULTY_ANSWER: second }), result: JSON.parse(read("out.json")) };
}

test("an input that crashes a peer is named, and is left out for everyone", () => {
  const { status, stderr, result } = race(peerWith("crash"));
  expect(stderr).toMatch(/input 2 of games is left out.*code 101: index out of \\+x1b\[31mbounds/);
  expect(result.workloads[0].inputs).toBe(2);
  expect(named(result.workloads[0].ranked, peerWith("crash")).time.estimate).toBeCloseTo(1e6);
  expect(status).toBe(0);
});

test("a different answer is never timed, and fails the run", () => {
  const { status, result } = race(peerWith("wrong"));
  expect(result.rejected).toMatchObject([
    { status: "wrong", message: `it answered 1 2, and we answer ${second}` },
  ]);
  expect(status).toBe(1);
});

test.each([
  [`${node} -e "process.exit(3)"`, "it ended with code 3"],
  [peerWith("untimed"), 'expected "PART1 PART2" for each input, then nanoseconds'],
  ["./no-such-peer", "cannot run the peer"],
  [`${node} -e "setTimeout(() => {}, 4000)"`, "try a larger --timeout"],
])("it says why %s is not ranked, and takes no input away", (peer, message) => {
  const { status, result } = race(peer, "--timeout", peer.includes("setTimeout") ? "1" : "60");
  expect(result.workloads).toMatchObject([
    { inputs: 3, unranked: [{ message: expect.stringContaining(message) }] },
  ]);
  expect(status).toBe(1);
});
