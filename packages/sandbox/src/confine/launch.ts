/**
 * Starts a command in a scratch folder of its own, and makes sure that no process or file of it is left afterwards.
 */
import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { openSync, readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Duplex } from "node:stream";
import { type Files, pack } from "./archive.ts";
import { bubblewrap, INFO_FD, SCRATCH, SECCOMP_FD } from "./bubblewrap.ts";
import INSIDE from "./inside.sh?raw";
import { MOST_THREADS } from "./meter.ts";
import OUTSIDE from "./outside.sh?raw";
import { seccompFilter } from "./seccomp.ts";
import { type ProcessTree, unlessGone } from "./usage.ts";

/** The path of bubblewrap, or no protection at all. */
export type Confinement = { bubblewrap: string } | "none";

export type Launch = {
  command: readonly string[];
  files: Files;
  /** The command's working folder, relative to the scratch folder. */
  folder?: string;
  /** The file to use as standard input, relative to the working folder. */
  stdin?: string;
  /** What it may read besides the system's programs and libraries. */
  visible?: readonly string[];
  env?: Record<string, string>;
  /** The most memory that the command may use, in bytes. */
  memory: number;
  /** The bytes that it may reserve beyond that, and never touch. */
  reserves?: number;
  /** The most that the command may write to files, in bytes. */
  disk: number;
};

export type Launched = {
  child: ChildProcess;
  /** The pipe on which the command reads requests, as its descriptor 3. */
  requests: Duplex;
  /** Settles when the files are unpacked. The command starts once a line is sent as a request. */
  processes: Promise<ProcessTree>;
  /** Resolves when every process has ended. */
  stop(): Promise<void>;
};

/**
 * The command reads requests from `REQUEST_FD`. `PARENT_FD` is a pipe whose closing tells it to stop. The scripts in
 * this folder use the same numbers.
 */
const [REQUEST_FD, PARENT_FD] = [3, 4];
/** The kernel's limit on memory is usually this much above the solution's. */
export const KERNEL_SLACK = 2 * 2 ** 30;
/** The PATH that a command gets unless its toolchain sets another. */
export const SYSTEM_PATH = "/usr/bin:/bin";

export function launch(confinement: Confinement, wanted: Launch): Launched {
  const { command, files, folder = ".", stdin = "/dev/null", visible = [], env, disk } = wanted;
  const isUnconfined = confinement === "none";
  const scratch = isUnconfined ? join(tmpdir(), `orecart-${randomUUID()}`) : SCRATCH;
  const line = [
    ["-c", OUTSIDE, "sh", isUnconfined ? scratch : ""],
    isUnconfined ? [] : bubblewrap(confinement.bubblewrap, visible, disk),
    ["/bin/sh", "-c", INSIDE, "sh", folder, stdin],
    ["prlimit", ...kernelLimits(wanted, isUnconfined), "--", ...command],
  ].flat();
  const pipeCount = (isUnconfined ? PARENT_FD : SECCOMP_FD) + 1;
  const child = spawn("/bin/sh", line, {
    cwd: "/",
    env: { PATH: SYSTEM_PATH, LANG: "C.UTF-8", USER: "nobody", ...env },
    // Detaching starts a new session, so the command has no terminal that it could send keystrokes to.
    detached: true,
    stdio: [...Array(pipeCount).fill("pipe"), ...maskInherited(pipeCount)],
  });
  const pipes = (child.stdio ?? []) as unknown as Duplex[];
  // A command may end without reading what it was sent.
  for (const pipe of pipes) pipe?.on("error", () => {});
  const closed = new Promise<void>((resolve) => child.on("close", resolve).on("error", () => resolve()));
  const closeParentPipe = () => pipes[PARENT_FD]?.end().resume();
  child.on("exit", closeParentPipe);
  pipes[0]?.end(pack(files));
  pipes[SECCOMP_FD]?.end(seccompFilter()).resume();

  async function findProcesses(): Promise<ProcessTree> {
    const ready = once(pipes[REQUEST_FD], "data");
    if (isUnconfined) return ready.then(() => ({ proc: "/proc", session: child.pid, scratch }));
    const [[info]] = await Promise.all([once(pipes[INFO_FD], "data"), ready]);
    const root = `/proc/${/"child-pid": *(\d+)/.exec(info)?.[1]}/root`;
    return { proc: `${root}/proc`, scratch: root + SCRATCH };
  }
  return {
    child,
    requests: pipes[REQUEST_FD],
    processes: findProcesses(),
    stop() {
      closeParentPipe();
      return closed;
    },
  };
}

/**
 * The meter gives the verdict, and these limits only stop a sudden surge between two of its polls. The kernel also
 * counts memory that is reserved but never touched, so its limit is higher. Processes are limited only in a
 * sandbox, because outside one all of the user's processes would be counted.
 */
function kernelLimits({ memory, reserves = KERNEL_SLACK, disk }: Launch, isUnconfined: boolean): string[] {
  const limits = ["--core=0", "--nofile=256", `--fsize=${disk}`, `--data=${memory + reserves}`];
  return isUnconfined ? limits : [...limits, `--nproc=${MOST_THREADS + 8}`];
}

/** The O_CLOEXEC bit in a descriptor's flags. A child does not inherit a descriptor that has it. */
const CLOSE_ON_EXEC = 0o2000000;

let masks: Map<number, number> | undefined;

/**
 * Returns the rest of a child's `stdio`, from descriptor `first` on. Whatever started the judge may have left a
 * file or a socket open, which a child would inherit even in the sandbox. Node cannot close those for the child,
 * but it can put /dev/null in their place.
 */
function maskInherited(first: number): (number | "ignore")[] {
  masks ??= findMasks();
  const length = Math.max(0, ...masks.keys()) + 1 - first;
  return Array.from({ length }, (_, index) => masks?.get(first + index) ?? "ignore");
}

function findMasks(): Map<number, number> {
  const nothing = openSync("/dev/null", "r");
  const inherited = readdirSync("/proc/self/fdinfo").filter((fd) => {
    const info = unlessGone(() => readFileSync(`/proc/self/fdinfo/${fd}`, "latin1")) ?? "";
    const [, flags] = /^flags:\s*(\d+)/m.exec(info) ?? [];
    return flags !== undefined && !(Number.parseInt(flags, 8) & CLOSE_ON_EXEC);
  });
  return new Map(inherited.map((fd) => [Number(fd), nothing]));
}
