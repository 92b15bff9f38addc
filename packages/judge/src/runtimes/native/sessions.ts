/** Makes a session of a process, which either runs once to its end or serves calls through a harness. */
import { shortened } from "@orecart/messages";
import type { Callable, Fault, Ran, Session } from "../runtime.ts";
import { faultOfError, LONGEST_MESSAGE } from "./faults.ts";
import type { Running, Workspace } from "./workspace.ts";

/** Returns the session of a program that has run to its end, or could not run. */
export function finished(started: Ran): Session {
  return { started, functions: [], call: () => Promise.reject(new Error("it has no functions")), close() {} };
}

/**
 * What a harness sends after loading the solution, and after each call. The solution can forge it, so it is not
 * trusted.
 */
export type HarnessReply = {
  functions?: Callable[];
  returned?: { value?: unknown; shown: string };
  /** `frames` are the stack's files and lines, innermost first. */
  error?: { message: string; isCompiling?: boolean; frames: [string, number, number?][] };
};

type Locate = (path: string, line: number, column?: number) => Fault["at"];

/**
 * Returns the session of an interpreter under a harness, which takes each call as a line of JSON and answers with a
 * `HarnessReply`.
 */
export async function harnessed(
  running: Running,
  work: number,
  workspace: Workspace,
  locate: Locate,
): Promise<Session> {
  async function turn(work: number, request?: string): Promise<Ran & { functions?: Callable[] }> {
    const { reply, ...ran } = await running.turn(work, request);
    if (reply === undefined) {
      const early: Fault = { kind: "runtime-error", message: "ended the process before it returned" };
      return request === undefined ? ran : { fault: early, ...ran };
    }
    try {
      const { functions = [], returned, error } = JSON.parse(reply) as HarnessReply;
      if (error) return { ...ran, fault: faultOf(error) };
      return {
        ...ran,
        functions: functions.map(({ name, arity }) => ({ name: String(name), arity: Number(arity) })),
        returned: returned && {
          value: returned.value,
          shown: shortened(String(returned.shown), LONGEST_MESSAGE),
        },
      };
    } catch {
      return { ...ran, fault: { kind: "runtime-error", message: "printed over the judge's own messages" } };
    }
  }
  function faultOf({ message, isCompiling, frames }: NonNullable<HarnessReply["error"]>): Fault {
    const at = frames.map((frame) => locate(...frame)).find(Boolean);
    const fault = faultOfError(String(message), { seconds: 0, memory: workspace.limits.memory }, at);
    return isCompiling ? { ...fault, kind: "compile-error" } : fault;
  }
  const { functions = [], ...started } = await turn(work);
  return { started, functions, call: (call, work) => turn(work, JSON.stringify(call)), close: running.stop };
}
