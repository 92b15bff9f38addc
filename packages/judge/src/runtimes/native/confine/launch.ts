/** Starts a command in a scratch folder of its own, and sees to it that nothing of it is left. */
import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Duplex } from "node:stream";
import { bubblewrap, INFO_FD, SCRATCH, SECCOMP_FD } from "./bubblewrap.ts";
import { coverInherited } from "./inherited.ts";
import { MOST_THREADS } from "./meter.ts";
import { type Files, pack } from "./pack.ts";
import { seccompFilter } from "./seccomp.ts";
import type { Family } from "./usage.ts";

/** The path of bubblewrap, or no protection at all. */
export type Confinement = { bubblewrap: string } | "none";

export type Launch = {
  command: readonly string[];
  files: Files;
  /** The command's working folder and its standard input, relative to the scratch folder and to that folder. */
  folder?: string;
  stdin?: string;
  /** What it may read besides the system's programs and libraries. */
  visible?: readonly string[];
  env?: Record<string, string>;
  /** Bytes. */
  memory: number;
  disk: number;
};

export type Launched = {
  child: ChildProcess;
  /** Descriptor 3 of the command. */
  requests: Duplex;
  /** Settles when the files are unpacked and the command is about to start. */
  family: Promise<Family>;
  scratch: string;
  /** Resolves when every process has ended. */
  stop(): Promise<void>;
};

const [REQUEST_FD, LIFELINE_FD] = [3, 4];
export const SYSTEM_PATH = "/usr/bin:/bin";

/**
 * Runs outside. The lifeline is a pipe that closes when the judge lets go of it or dies, even by SIGKILL. Then
 * the whole process group is killed, and with a sandbox's first process the kernel ends all the others.
 */
const OUTSIDE = `
scratch=$1; shift
end='kill -KILL 0'
if [ -n "$scratch" ]; then
  mkdir -m 700 "$scratch" && cd "$scratch" || exit
  end='exec setsid sh -c "kill -KILL -$$; chmod -R u+rwx \\"\\$0\\"; rm -rf \\"\\$0\\"" "$scratch"'
fi
(read -r _ <&${LIFELINE_FD}; eval "$end") >/dev/null 2>&1 ${REQUEST_FD}>&- ${INFO_FD}>&- &
exec "$@" ${LIFELINE_FD}>&-`;

const INSIDE = `
export HOME="$PWD" TMPDIR="$PWD"
tar -xmf - --no-same-owner && cd "./$1" && exec <"$2" || exit
shift 2
echo >&${REQUEST_FD}
exec "$@"`;

export function launch(confinement: Confinement, wanted: Launch): Launched {
  const { command, files, folder = ".", stdin = "/dev/null", visible = [], env, disk } = wanted;
  const isBare = confinement === "none";
  const scratch = isBare ? join(tmpdir(), `orecart-${randomUUID()}`) : SCRATCH;
  const line = [
    ["-c", OUTSIDE, "sh", isBare ? scratch : ""],
    isBare ? [] : bubblewrap(confinement.bubblewrap, visible, disk),
    ["/bin/sh", "-c", INSIDE, "sh", folder, stdin],
    ["prlimit", ...kernelLimits(wanted, isBare), "--", ...command],
  ].flat();
  const pipeCount = (isBare ? LIFELINE_FD : SECCOMP_FD) + 1;
  const child = spawn("/bin/sh", line, {
    cwd: "/",
    env: { PATH: SYSTEM_PATH, LANG: "C.UTF-8", ...env },
    // A session of its own has no terminal to type into.
    detached: true,
    stdio: [...Array(pipeCount).fill("pipe"), ...coverInherited(pipeCount)],
  });
  const pipes = (child.stdio ?? []) as unknown as Duplex[];
  // A command may end without reading what it was sent.
  for (const pipe of pipes) pipe?.on("error", () => {});
  const closed = new Promise<void>((resolve) => child.on("close", resolve).on("error", () => resolve()));
  const letGo = () => pipes[LIFELINE_FD]?.end().resume();
  child.on("exit", letGo);
  pipes[0]?.end(pack(files));
  pipes[SECCOMP_FD]?.end(seccompFilter()).resume();

  async function findFamily(): Promise<Family> {
    const ready = once(pipes[REQUEST_FD], "data");
    if (isBare) return ready.then(() => ({ proc: "/proc", session: child.pid }));
    const [[info]] = await Promise.all([once(pipes[INFO_FD], "data"), ready]);
    const root = `/proc/${/"child-pid": *(\d+)/.exec(info)?.[1]}/root`;
    return { proc: `${root}/proc`, scratch: root + SCRATCH };
  }
  return {
    child,
    requests: pipes[REQUEST_FD],
    family: findFamily(),
    scratch,
    stop() {
      letGo();
      return closed;
    },
  };
}

/**
 * These stop a sudden surge between two looks of the meter, which gives the verdict. Memory that is reserved but
 * never touched counts here, hence the room. Outside a sandbox, all of the user's processes would be counted.
 */
function kernelLimits({ memory, disk }: Launch, isBare: boolean): string[] {
  const limits = ["--core=0", "--nofile=256", `--fsize=${disk}`, `--data=${memory + 2 * 2 ** 30}`];
  return isBare ? limits : [...limits, `--nproc=${MOST_THREADS + 8}`];
}
