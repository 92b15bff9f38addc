import { ask, commandOf, onPath, within } from "../../confine/toolchain.ts";
import type { ScratchLayout } from "../../native/layout.ts";
import { harnessed } from "../../native/sessions.ts";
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

export const PYTHON: NativeLanguage = {
  canary: { path: "canary.py", text: CANARY },

  async find(isForContest) {
    // A package's limits are set for PyPy, which the contests' own tools use.
    const command = (isForContest && onPath("pypy3")) || commandOf("python3", "python");
    const [program, prefix, ...packages] = await ask(command, "-I", "-c", PRINT_PATHS);
    return {
      program,
      visible: [program, ...within(prefix, "lib", "lib64"), ...packages],
      env: { ...ENV, PACKAGES: packages.join(":") },
    };
  },

  async build(workspace, { declared = "" }) {
    const { layout, toolchain } = workspace;
    // With -S, the hooks that installed packages leave in site-packages do not slow every start.
    const server = [toolchain.program, "-SB", layout.relativePath("orecart_server.py")];
    return harnessed(workspace, {
      command: [...server, layout.entry, declared, ...importedModules(layout)],
      files: { ...layout.files(/\.py$/i), ...HARNESS },
    });
  },
};

function importedModules({ program: { files }, entryIndex }: ScratchLayout): string[] {
  const names = new ImportResolver(files)
    .reachedFrom(files[entryIndex])
    .flatMap(({ text }) => [...text.matchAll(IMPORT)])
    .flatMap(([, one, list]) => one ?? list.split(",").map((each) => each.trim().split(" ")[0]));
  return [...new Set(names)].filter((name) => name.length < 100).slice(0, MOST_LIBRARIES);
}
