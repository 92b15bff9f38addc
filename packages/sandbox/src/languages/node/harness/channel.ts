/** The harness's two pipes to the judge. See native/sessions.ts for what is said on them. */
import type { HarnessReply, HarnessRequest, QuickCall } from "../../../native/sessions.ts";
import { fs, scratch } from "./built-ins.ts";

const [REQUEST_FD, REPLY_FD] = [3, 4];
const NEWLINE = 10;

// These are taken now, before a solution can replace them.
const { readSync, writeSync } = fs;
const { parse, stringify } = JSON;
export const quit = process.exit.bind(process);

/** Node's own streams buffer their output, which could then arrive after a reply or not at all. */
export function writeAll(fd: number, data: string | Uint8Array): void {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let done = 0; done < bytes.length; ) done += writeSync(fd, bytes, done);
}

export function reply(fields: HarnessReply): void {
  writeAll(REPLY_FD, `\0${stringify(fields)}\0orecart\0`);
}

/** A write to a file does not wake the judge, as one to its pipe would. Only a function's sandbox has this file. */
const quickCalls = fs.existsSync(`${scratch}/quick-calls`) ? fs.openSync(`${scratch}/quick-calls`, "a") : -1;

export function noteQuickCall(call: QuickCall): void {
  writeAll(quickCalls, `${stringify(call)}\n`);
}

/** The judge sends a line and then waits for the reply, so nothing follows the newline. */
export function nextRequest(): HarnessRequest {
  const chunks: Buffer[] = [];
  while (chunks.at(-1)?.at(-1) !== NEWLINE) {
    const chunk = Buffer.allocUnsafe(chunks.length === 0 ? 2048 : 65_536);
    chunks.push(chunk.subarray(0, readSync(REQUEST_FD, chunk) || quit()));
  }
  return parse(Buffer.concat(chunks).toString());
}
