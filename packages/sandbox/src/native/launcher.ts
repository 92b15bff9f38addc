/** Runs a program as its language's own launcher does: a new process for each case, with files for its input and output. */
import { posix } from "node:path";
import type { Files } from "../confine/archive.ts";
import type { Fault, Prepared } from "../runtime.ts";
import SERVE from "./serve.sh?raw";
import { finished, type Harness, harnessed } from "./sessions.ts";
import { quoted, type Workspace } from "./workspace.ts";

/** The name of the file that each compiler is told to make. */
export const PROGRAM = "program";

/** The input is put at no more paths than this. */
const MOST_PLACES = 8;

/** `command` is the launcher's own, to which each case's arguments are added. */
export function launched(workspace: Workspace, { command, ...rest }: Omit<Harness, "encode">): Prepared {
  const prepared = harnessed(workspace, {
    ...rest,
    command: ["sh", "-c", SERVE, "sh", command.map(quoted).join(" ")],
    env: { ...rest.env, ...(workspace.limits.contest?.isReadOnly && { ORECART_READ_ONLY: "1" }) },
    printsToFile: true,
    encode: (request) =>
      "start" in request ? request.start.args.map(quoted).join(" ").replaceAll("\n", " ") : "",
  });
  return {
    start: async (setup, work) =>
      setup.isMain ? prepared.start(setup, work) : finished({ output: "", work: 0 }),
    dispose: prepared.dispose,
  };
}

/** A compiled program. `program` is its path in the scratch folder. */
export function binary(
  workspace: Workspace,
  files: Files,
  { program = PROGRAM, env }: { program?: string; env?: Record<string, string> } = {},
): Prepared {
  const { layout, limits } = workspace;
  const most = { ORECART_MOST_KIB: String(Math.floor(limits.memory / 1024)) };
  return launched(workspace, { command: [layout.relativePath(program)], files, env: { ...most, ...env } });
}

/**
 * A language's warm harness, with its plain launcher behind it. A problem package's solutions get only the launcher, so
 * that their times mean what they do in a contest.
 */
export async function warmOrPlain(
  workspace: Workspace,
  { declared }: { declared?: string },
  ways: { warm(): Promise<Harness | Fault>; plain(): Promise<Prepared | Fault> },
): Promise<Prepared | Fault> {
  if (workspace.limits.contest?.isPlain && !declared) return ways.plain();
  const harness = await ways.warm();
  if ("kind" in harness) return harness;
  const paths = new Set<string>();
  const warm = harnessed(workspace, { ...harness, onRead: (path) => paths.add(path) });
  if (declared) return warm;

  async function plain(): Promise<Prepared | Fault> {
    const prepared = await ways.plain();
    if ("kind" in prepared) return prepared;
    // Only the scratch folder can be written to.
    const places = [...paths].filter(
      (path) =>
        /^(?!\/)[^\0]*[^/\0]$/.test(path) && !posix.join(workspace.layout.folder, path).startsWith(".."),
    );
    return {
      start(setup, work) {
        const files = Object.fromEntries(places.slice(0, MOST_PLACES).map((path) => [path, setup.input]));
        return prepared.start({ ...setup, files: { ...files, ...setup.files } }, work);
      },
      dispose: prepared.dispose,
    };
  }
  return { ...warm, plain };
}
