/** Another program as a contender, by the protocol that `--help` describes. It times itself. */
import { spawnSync } from "node:child_process";
import { printable } from "@orecart/messages";
import { type Case, showInput } from "../workloads/input.ts";
import { Failure, type Measurements, type Peer } from "./protocol.ts";
import { hasFreeCore } from "./slice.ts";

/** A time, or why there is none. With `wrongOn` the peer gave a wrong answer, and without it, it crashed. */
type PeerResult = { nanoseconds: number } | { reason: string; wrongOn?: Case };

/** What shells exit with when they cannot run a command, or cannot find it. */
const NOT_STARTED = [126, 127, 9009];
/** Each turn starts the command afresh, so it has one long turn where others have several slices. */
const TURN_NANOSECONDS = 50e6;
const WHOLE_NUMBERS = /^-?\d+( -?\d+)*$/;

function askPeer({ peer, puzzleName }: Peer, cases: Case[], passes: number, timeout: number): PeerResult {
  const { error, status, signal, stdout, stderr } = spawnSync(`${peer} ${puzzleName} ${passes}`, {
    shell: true,
    input: cases.map(({ input }) => `${showInput(input).join("\n")}\n`).join("\n"),
    encoding: "utf8",
    timeout: 1000 * timeout,
    killSignal: "SIGKILL",
  });
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  if (code === "ETIMEDOUT") {
    const message = `the peer took over ${timeout} s on ${puzzleName}; try a larger --timeout`;
    throw new Failure({ status: "timeout", message });
  }
  // A peer that ends without reading its input has a better explanation below.
  if (error && code !== "EPIPE") throw new Error(`cannot run the peer: ${error.message}`);
  if (NOT_STARTED.includes(status as number)) throw new Error(`cannot run the peer: ${firstLine(stderr)}`);
  if (status !== 0) return { reason: `it ended with ${signal ?? `code ${status}`}: ${firstLine(stderr)}` };

  const spaced = (line: string) => line.trim().replace(/\s+/g, " ");
  const answers = stdout.split("\n").map(spaced).filter(Boolean);
  const nanoseconds = Number(answers.pop());
  const ours = cases.map(({ expected }) => spaced(Object.values(expected).join(" ")));
  const shape = (line: string) => WHOLE_NUMBERS.test(line) && line.split(" ").length;
  const isAnswered =
    answers.length === ours.length &&
    ours.every((line, at) => !shape(line) || shape(line) === shape(answers[at]));
  if (!isAnswered || !(nanoseconds > 0 && Number.isFinite(nanoseconds))) {
    const form = Object.keys(cases[0].expected).join(" ").toUpperCase();
    throw new Error(
      `the peer printed "${printable(stdout.slice(0, 80))}"; expected "${form}" for each input, then nanoseconds`,
    );
  }
  const at = ours.findIndex((line, index) => line !== answers[index]);
  if (at < 0) return { nanoseconds };
  return { reason: `it answered ${answers[at]}, and we answer ${ours[at]}`, wrongOn: cases[at] };
}

function firstLine(text: string): string {
  return printable(text.trim().split("\n")[0].slice(0, 200)) || "no message";
}

/** The inputs that crash a peer, each with the reason. Any other failure is left for the race to report. */
export function crashesOf(peer: Peer, cases: Case[], timeout: number): Map<Case, string> {
  const crashOn = (some: Case[]) => {
    try {
      const result = askPeer(peer, some, 1, timeout);
      return "reason" in result && !result.wrongOn ? result.reason : undefined;
    } catch {
      return undefined;
    }
  };
  const crashes = new Map<Case, string>();
  if (crashOn(cases) === undefined) return crashes;
  // Each input goes to the peer alone, so that a crash on one does not hide the others.
  for (const each of cases) {
    const reason = crashOn([each]);
    if (reason !== undefined) crashes.set(each, reason);
  }
  return crashes;
}

export function peerMeasurements(peer: Peer, cases: Case[], timeout: number): Measurements {
  let passes = 1;
  /** Gives the time of one input, and sets from it how many passes will fill the next turn. */
  const turn = () => {
    const reply = askPeer(peer, cases, passes, timeout);
    if ("reason" in reply) {
      const { reason: message, wrongOn } = reply;
      throw new Failure({
        status: wrongOn ? "wrong" : "error",
        message,
        input: wrongOn && showInput(wrongOn.input),
      });
    }
    const onePass = reply.nanoseconds / passes;
    passes = Math.min(1000 * passes, Math.ceil(TURN_NANOSECONDS / onePass));
    return onePass / cases.length;
  };
  return {
    check: () => void turn(),
    cost: async () => ({}),
    warm() {
      turn();
      return true;
    },
    // A peer's processor time cannot be seen from here, so it is trusted if a core is free just before and after it.
    time(_, leastShare) {
      const wasFree = hasFreeCore(leastShare);
      const began = performance.now();
      const nanoseconds = turn();
      const elapsed = performance.now() - began;
      return wasFree && hasFreeCore(leastShare)
        ? { nanoseconds, keptMilliseconds: elapsed, setAsideMilliseconds: 0 }
        : { keptMilliseconds: 0, setAsideMilliseconds: elapsed };
    },
  };
}
