import { harnessed } from "../sessions.ts";
import { ask, commandOf, within } from "../toolchain.ts";
import type { NativeLanguage } from "../workspace.ts";
import { CALLS, FUNCTIONS } from "./python-calls.ts";
import { HARNESS } from "./python-harness.ts";

/** Makes Python print its real path, its prefix and its package folders, which the sandbox must be able to read. */
const PATHS_SCRIPT = `
import os, site, sys
print(os.path.realpath(sys.executable), sys.base_prefix, *filter(os.path.isdir, site.getsitepackages()), sep="\\n")`;

/** The environment in which every Python solution runs. */
const ENV = {
  // A fixed seed keeps sets of strings in one order, so that a solution always gives the same answer.
  PYTHONHASHSEED: "0",
  PYTHONUTF8: "1",
  OPENBLAS_NUM_THREADS: "1",
};

export const PYTHON: NativeLanguage = {
  async find() {
    const [program, prefix, ...packages] = await ask(
      commandOf("python3", "python"),
      "-I",
      "-c",
      PATHS_SCRIPT,
    );
    return {
      program,
      visible: [program, ...within(prefix, "lib", "lib64"), ...packages],
      env: { ...ENV, PACKAGES: packages.join(":") || "/usr/lib" },
    };
  },

  async build(workspace, { declared = "" }) {
    const { layout, toolchain } = workspace;
    const files = {
      ...layout.files(/\.py$/i),
      "orecart_harness.py": HARNESS,
      "orecart_functions.py": FUNCTIONS,
      "orecart_calls.py": CALLS,
    };
    // With -S, the hooks that installed packages leave in site-packages do not slow every start.
    const command = [toolchain.program, "-SB", layout.relativePath("orecart_harness.py"), layout.entry];
    return (setup, work) => {
      const args = [setup.isMain ? "main" : "import", declared, ...setup.args];
      const running = workspace.run([...command, ...args], files, setup, true);
      return harnessed(running, work, workspace, (path, line) => layout.lineAt(path, line));
    };
  },
};
