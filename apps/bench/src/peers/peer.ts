/** The protocol that `peers --help` describes. */
import { spawnSync } from "node:child_process";
import { printable } from "@orecart/messages";
import type { PeerPuzzle, PeersOptions } from "./options.ts";

/** Each answer is `PART1 PART2`. */
export type Reply = { answers: string[]; nanoseconds: number } | { failure: string };

/** What shells exit with when they cannot run a command, or cannot find it. */
const NOT_STARTED = [126, 127, 9009];

export function askPeer(
  { peer, timeout }: PeersOptions,
  puzzle: PeerPuzzle,
  texts: string[],
  passes: number,
): Reply {
  const { error, status, signal, stdout, stderr } = spawnSync(`${peer} ${puzzle} ${passes}`, {
    shell: true,
    input: texts.join("\n"),
    encoding: "utf8",
    timeout: 1000 * timeout,
    killSignal: "SIGKILL",
  });
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  if (code === "ETIMEDOUT")
    throw new Error(`the peer took over ${timeout} s on ${puzzle}; try a larger --timeout`);
  // A peer that ends without reading its input has a better explanation below.
  if (error && code !== "EPIPE") throw new Error(`cannot run the peer: ${error.message}`);
  if (NOT_STARTED.includes(status as number)) throw new Error(`cannot run the peer: ${firstLine(stderr)}`);
  if (status !== 0) return { failure: `it ended with ${signal ?? `code ${status}`}: ${firstLine(stderr)}` };

  const lines = stdout.trim().split(/\s*\n\s*/);
  const answers = lines.slice(0, -1).map((line) => line.replace(/\s+/, " "));
  const nanoseconds = Number(lines.at(-1));
  const isAnswered = answers.length === texts.length && answers.every((line) => /^-?\d+ -?\d+$/.test(line));
  if (isAnswered && nanoseconds > 0 && Number.isFinite(nanoseconds)) return { answers, nanoseconds };
  throw new Error(
    `the peer printed "${printable(stdout.slice(0, 80))}"; expected "PART1 PART2" for each input, then nanoseconds`,
  );
}

function firstLine(text: string): string {
  return printable(text.trim().split("\n")[0].slice(0, 200)) || "no message";
}
