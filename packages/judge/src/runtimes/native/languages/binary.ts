/** How the program that a compiler has made is run: a new process for each case, in one sandbox. */
import SERVE from "../../../harness/shell/serve.sh?raw";
import type { Prepared } from "../../runtime.ts";
import type { Files } from "../confine/archive.ts";
import { finished, harnessed } from "../sessions.ts";
import type { Workspace } from "../workspace.ts";

/** The name of the file that each compiler is told to make. */
export const PROGRAM = "program";

export function binary(workspace: Workspace, files: Files, env?: Record<string, string>): Prepared {
  const prepared = harnessed(workspace, {
    command: ["sh", "-c", SERVE, "sh", workspace.layout.relativePath(PROGRAM)],
    files,
    env,
    // The arguments are the judge's own, and have no spaces.
    encode: (request) => ("start" in request ? request.start.args.join(" ") : ""),
  });
  return {
    start: async (setup, work) =>
      setup.isMain ? prepared.start(setup, work) : finished({ output: "", work: 0 }),
    dispose: prepared.dispose,
  };
}
