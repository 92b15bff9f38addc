import { generateCubes, solveCubes } from "@orecart/core/cubes";
import { expect, test } from "vitest";
import { fixture, scratch } from "./scratch.ts";

const { run } = scratch();
const node = `"${process.execPath}"`;
const peerWith = (fault) => `${node} "${fixture("peer.mjs")}" ${fault}`;
const second = Object.values(solveCubes(generateCubes({ seed: 2 }))).join(" ");

function peers(peer, ...flags) {
  const args = ["peers", "--peer", peer, "--puzzle", "cubes", "--inputs", "3", "--rounds", "2", ...flags];
  return run(args, { FAULTY_ANSWER: second });
}

test("it gives both times for one input and their ratio, and names an input that crashes the peer", () => {
  const { status, stdout } = peers(peerWith("crash"));
  expect(stdout).toMatch(/cubes +2 of 3 +[\d.]+ .s +1\.00 ms +[\d.]+× \(/);
  expect(stdout).toMatch(/seed 2 is left out.*code 101: index out of \\x1b\[31mbounds/);
  expect(status).toBe(0);
});

test("a different answer is never timed, and fails the run", () => {
  const { status, stdout } = peers(peerWith("wrong"));
  expect(stdout).toContain("2 of 3");
  expect(stdout).toContain(`it answered 1 2, and we answer ${second}`);
  expect(status).toBe(1);
});

test("a peer that solves nothing fails the run", () => {
  const { status, stdout } = peers(`${node} -e "process.exit(3)"`);
  expect(stdout).toContain("0 of 3");
  expect(status).toBe(1);
});

test.each([
  [peerWith("untimed"), 'expected "PART1 PART2" for each input, then nanoseconds'],
  ["./no-such-peer", "cannot run the peer"],
])("it says why %s cannot be used", (peer, message) => {
  expect(peers(peer)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("a peer that hangs is stopped", () => {
  const { status, stderr } = peers(`${node} -e "setTimeout(() => {}, 20000)"`, "--timeout", "1");
  expect(stderr).toContain("try a larger --timeout");
  expect(status).toBe(2);
});
