import { ask, commandOf, onPath, within } from "../../confine/toolchain.ts";
import { launched, warmOrPlain } from "../../native/launcher.ts";
import { pathInScratch, type ScratchLayout } from "../../native/layout.ts";
import { type HarnessReply, harnessed } from "../../native/sessions.ts";
import type { NativeLanguage } from "../../native/workspace.ts";
import { ImportResolver } from "../../program/imports.ts";
import CANARY from "./canary.py?raw";
import CASE from "./harness/orecart_case.py?raw";
import CHANNEL from "./harness/orecart_channel.py?raw";
import FUNCTIONS from "./harness/orecart_functions.py?raw";
import INPUTS from "./harness/orecart_inputs.py?raw";
import SERVER from "./harness/orecart_server.py?raw";
import SOURCE from "./harness/orecart_source.py?raw";
import PRINT_PATHS from "./harness/toolchain.py?raw";

const HARNESS = {
  "orecart_case.py": CASE,
  "orecart_channel.py": CHANNEL,
  "orecart_functions.py": FUNCTIONS,
  "orecart_inputs.py": INPUTS,
  "orecart_server.py": SERVER,
  "orecart_source.py": SOURCE,
};

/** The environment in which every Python solution runs. */
const ENV = {
  // A fixed seed keeps sets of strings in one order, so that a solution always gives the same answer.
  PYTHONHASHSEED: "0",
  PYTHONUTF8: "1",
  OPENBLAS_NUM_THREADS: "1",
};

/** Matches an import that is not indented, and so always runs. It captures one module, or a list of them. */
const IMPORT = /^(?:from +(\w[\w.]*) +import\b|import +(\w[\w., ]*))/gm;
const MOST_LIBRARIES = 50;
/** Under a high limit on recursion, PyPy reserves 1.3 GB for each thread. */
const PYPY_RESERVES = 8 * 2 ** 30;
/** About what an idle PyPy holds. */
const OWN_MEMORY = 32 * 2 ** 20;

export const PYTHON: NativeLanguage = {
  canary: { path: "canary.py", text: CANARY },

  async find(isForContest) {
    // A package's limits are set for PyPy, which the contests' own tools use.
    const command = (isForContest && onPath("pypy3")) || commandOf("python3", "python");
    const [program, prefix, ...packages] = await ask(command, "-I", "-c", PRINT_PATHS);
    return {
      program,
      visible: [program, ...within(prefix, "lib", "lib64"), ...packages],
      reserves: /pypy/.test(program) ? PYPY_RESERVES : undefined,
      env: { ...ENV, PACKAGES: packages.join(":") },
    };
  },

  async build(workspace, options) {
    const { layout, toolchain } = workspace;
    const files = layout.files(/\.py$/i);
    // With -S, the hooks that installed packages leave in site-packages do not slow every start.
    const server = [toolchain.program, "-SB", layout.relativePath("orecart_server.py")];
    const harness = {
      command: [...server, layout.entry, options.declared ?? "", ...importedModules(layout)],
      files: { ...files, ...HARNESS },
    };
    // Only the harness can run a notebook's cells. Each of its cases is a new process too.
    if (/\.ipynb\.py$/i.test(layout.entry)) return harnessed(workspace, harness);
    const env = {
      PYTHONPATH: [
        ...layout.ancestors.slice(1).map((folder) => layout.relativePath(folder)),
        toolchain.env?.PACKAGES,
      ]
        .filter(Boolean)
        .join(":"),
      ORECART_DEEP_STACK: "1",
      ...(!workspace.limits.contest && { PYTHONUNBUFFERED: "1" }),
    };
    const command = [toolchain.program, "-B", layout.relativePath(layout.entry)];
    return warmOrPlain(workspace, options, {
      warm: async () => harness,
      plain: async () =>
        launched(workspace, {
          command,
          files,
          env,
          errorIn: (stderr) => tracebackIn(stderr, layout),
          ownMemory: OWN_MEMORY,
        }),
    });
  },
};

/** Reads the last traceback that Python printed. */
function tracebackIn(stderr: string, { folder }: ScratchLayout): HarnessReply["error"] {
  const frames = [...stderr.matchAll(/^ +File "(.+)", line (\d+)/gm)];
  const [, message] =
    /\n(\w[\w.]*(?::.*)?)$/m.exec(stderr.slice(frames.at(-1)?.index ?? stderr.length)) ?? [];
  if (!message) return undefined;
  return {
    message,
    frames: frames
      .map(([, path, line]): [string, number] => [pathInScratch(path, folder), Number(line)])
      .reverse(),
    isCompiling: /^(?:Syntax|Indentation|Tab|ModuleNotFound)Error/.test(message),
    excuse: message.startsWith("EOFError") ? "question" : undefined,
  };
}

function importedModules({ program: { files }, entryIndex }: ScratchLayout): string[] {
  const names = new ImportResolver(files)
    .reachedFrom(files[entryIndex])
    .flatMap(({ text }) => [...text.matchAll(IMPORT)])
    .flatMap(([, one, list]) => one ?? list.split(",").map((each) => each.trim().split(" ")[0]));
  return [...new Set(names)].filter((name) => name.length < 100).slice(0, MOST_LIBRARIES);
}
