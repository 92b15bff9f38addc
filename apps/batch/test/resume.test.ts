import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
} from "node:fs";
import { describe, expect, test } from "vitest";
import { lacks } from "../../../packages/sandbox/test/machine.ts";
import { CLI, FIXTURES, workspace } from "./cli.ts";
import { manyFloors, preload } from "./inputs.ts";

const ARGS = ["score", "in", "--out", "out.csv"];

let unbroken: string | undefined;

/** Floors, an archive among them, and an earlier output. */
function prepare() {
  const space = workspace({
    ...manyFloors(600),
    "in/00200.bin": readFileSync(`${FIXTURES}/archives/nested.tar.gz`),
    "out.csv": "earlier",
  });
  unbroken ??= space.run(["score", "in"]).stdout;
  return space;
}

/** Sends `signal` when a worker reaches file `index`, once the rows before it have had time to be saved. */
function interrupt(space, index, signal, args = ARGS) {
  const name = (at) => `${String(at).padStart(5, "0")}.txt`;
  const env = preload(
    space,
    `if (!main && path === "in/${name(index)}") {
      const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
      while (!fs.readFileSync("${args[3]}.resume", "utf8").includes('"items"')) sleep(5);
      process.kill(process.pid, "${signal}");
      sleep(60000);
    }`,
  );
  return space.run(args, { env });
}

describe.skipIf(process.platform === "win32")("--resume", () => {
  test.each([
    ["SIGKILL", 40],
    ["SIGKILL", 300],
    ["SIGKILL", 599],
    ["SIGINT", 450],
  ])("after %s at file %i gives the bytes of an unbroken run, and redoes nothing", (signal, index) => {
    const space = prepare();
    expect(interrupt(space, index, signal).status).toBe(null);
    expect(space.read("out.csv")).toBe("earlier");
    const env = preload(space, `if (path === "in/00000.txt") throw new Error("read again");`);
    const { status, stderr } = space.run([...ARGS, "--resume"], { env });
    expect([status, space.read("out.csv")]).toEqual([0, unbroken]);
    expect(stderr).toMatch(/604 ok[\s\S]*resumed/);
    expect(readdirSync(space.cwd).filter((name) => name.startsWith("out"))).toEqual(["out.csv"]);
  });

  test("survives a second kill, and a resume file cut off anywhere", () => {
    const space = prepare();
    interrupt(space, 300, "SIGKILL");
    interrupt(space, 599, "SIGKILL", [...ARGS, "--resume"]);
    const journal = readFileSync(space.path("out.csv.resume"));
    const inArchive = journal.indexOf("\n", journal.indexOf("00200.bin/")) + 1;
    for (const length of [0, 20, journal.indexOf("\n") + 1, inArchive, journal.length - 7]) {
      space.write("out.csv.resume", journal);
      truncateSync(space.path("out.csv.resume"), length);
      space.run([...ARGS, "--resume"]);
      expect(space.read("out.csv")).toBe(unbroken);
    }
  });

  test("goes on after the disk was full", () => {
    const space = prepare();
    const full = space.shell(`trap '' XFSZ; ulimit -f 16; orecart ${ARGS.join(" ")}`);
    expect(full).toMatchObject({ status: 2, stderr: expect.stringMatching(/cannot write/) });
    expect(space.read("out.csv")).toBe("earlier");
    expect(space.run([...ARGS, "--resume"]).status).toBe(0);
    expect(space.read("out.csv")).toBe(unbroken);
  });

  test("a run that another overtakes leaves that one's output alone", () => {
    const space = prepare();
    const second = `require("node:child_process").spawnSync(process.execPath, ${JSON.stringify([CLI, "score", "in/00001.txt", "--out", "out.csv"])}, { env: {} })`;
    const first = space.run(ARGS, { env: preload(space, `if (!main && path === "in/00300.txt") ${second}`) });
    expect(first).toMatchObject({ status: 2, stderr: expect.stringMatching(/another run/) });
    expect(space.read("out.csv")).toBe(space.run(["score", "in/00001.txt"]).stdout);
  });

  test("works with the output inside the input folder", () => {
    const space = prepare();
    const args = ["score", "in", "--out", "in/out.csv"];
    interrupt(space, 300, "SIGKILL", args);
    expect(space.run([...args, "--resume"]).stderr).toMatch(/resumed/);
    expect(space.read("in/out.csv")).toBe(unbroken);
  });

  test("refuses when a link's target has gone, but not for a link that never had one", () => {
    const space = prepare();
    space.write("elsewhere/target", "S*");
    for (const name of ["target", "never"])
      symlinkSync(`../elsewhere/${name}`, space.path(`in/00001-${name}`));
    interrupt(space, 300, "SIGKILL");
    expect(interrupt(space, 599, "SIGKILL", [...ARGS, "--resume"]).status).toBe(null);
    rmSync(space.path("elsewhere/target"));
    expect(space.run([...ARGS, "--resume"])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/target of in\/00001-target has gone/),
    });
  });

  test.each([
    ["an option", () => ["--max-steps", "9"], /--max-steps: not given there, 9 here/],
    ["a finished file", (space) => space.write("in/00001.txt", "S"), /in\/00001.txt has changed/],
    [
      "a file still to come",
      (space) => appendFileSync(space.path("in/00599.txt"), "*"),
      /00599.txt has changed/,
    ],
    ["the list of files", (space) => rmSync(space.path("in/00002.txt")), /added to or removed from in/],
  ])("refuses when %s has changed", (_, change, message) => {
    const space = prepare();
    interrupt(space, 300, "SIGKILL");
    const result = space.run([...ARGS, "--resume", ...(change(space) ?? [])]);
    expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
    expect([space.read("out.csv"), existsSync(space.path("out.csv.resume"))]).toEqual(["earlier", true]);
  });
});

test.skipIf(lacks([]))("as a container's first process, it exits with 143 on SIGTERM", () => {
  const space = workspace(manyFloors(600));
  const env = preload(space, `if (path === "in/00300.txt") process.kill(process.pid, "SIGTERM");`);
  const container = ["--dev-bind", "/", "/", "--unshare-pid", "--as-pid-1"];
  const { status, stderr } = spawnSync("bwrap", [...container, process.execPath, CLI, ...ARGS], {
    cwd: space.cwd,
    env,
    encoding: "utf8",
  });
  expect(stderr).not.toContain("EBADF");
  expect(status).toBe(143);
});
