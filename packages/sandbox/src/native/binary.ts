/** How the program that a compiler has made is run: a new process for each case, in one sandbox. */

import type { Files } from "../confine/archive.ts";
import type { Prepared } from "../runtime.ts";
import SERVE from "./serve.sh?raw";
import { finished, harnessed } from "./sessions.ts";
import { quoted, type Workspace } from "./workspace.ts";

/** The name of the file that each compiler is told to make. */
export const PROGRAM = "program";

/** `program` is its path in the scratch folder. */
export function binary(
  workspace: Workspace,
  files: Files,
  { program = PROGRAM, env }: { program?: string; env?: Record<string, string> } = {},
): Prepared {
  const { layout, limits } = workspace;
  // A contest's limit on memory is exact, and a compiled program can pass it between two of the meter's polls. Go
  // reserves far more than it uses, so it is left to the meter.
  const kibibytes = limits.contest && !env?.GOMEMLIMIT ? String(Math.floor(limits.memory / 1024)) : "";
  const prepared = harnessed(workspace, {
    command: ["sh", "-c", SERVE, "sh", layout.relativePath(program), kibibytes],
    files,
    env,
    encode: (request) =>
      "start" in request ? request.start.args.map(quoted).join(" ").replaceAll("\n", " ") : "",
  });
  return {
    start: async (setup, work) =>
      setup.isMain ? prepared.start(setup, work) : finished({ output: "", work: 0 }),
    dispose: prepared.dispose,
  };
}
