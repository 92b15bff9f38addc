import { harnessed } from "../sessions.ts";
import { ask, commandOf, within } from "../toolchain.ts";
import type { NativeLanguage } from "./language.ts";
import { CALLS, FUNCTIONS } from "./python-calls.ts";
import { HARNESS } from "./python-harness.ts";

const QUESTION = `
import os, site, sys
print(os.path.realpath(sys.executable), sys.base_prefix, *filter(os.path.isdir, site.getsitepackages()), sep="\\n")`;

const ENV = {
  // Sets of strings then keep one order, and so a solution gives one answer.
  PYTHONHASHSEED: "0",
  PYTHONUTF8: "1",
  OPENBLAS_NUM_THREADS: "1",
};

export const PYTHON: NativeLanguage = {
  async find() {
    const [program, prefix, ...packages] = await ask(commandOf("python3", "python"), "-I", "-c", QUESTION);
    return {
      program,
      visible: [program, ...within(prefix, "lib", "lib64"), ...packages],
      env: { ...ENV, PACKAGES: packages.join(":") || "/usr/lib" },
    };
  },

  async build(shop, { declared = "" }) {
    const { layout, toolchain } = shop;
    const files = {
      ...layout.files(/\.py$/i),
      "orecart_harness.py": HARNESS,
      "orecart_functions.py": FUNCTIONS,
      "orecart_calls.py": CALLS,
    };
    // With -S, the hooks that installed packages leave in site-packages do not slow every start.
    const command = [toolchain.program, "-SB", layout.reach("orecart_harness.py"), layout.entry];
    return (setup, work) => {
      const args = [setup.isMain ? "main" : "import", declared, ...setup.args];
      const running = shop.run([...command, ...args], files, setup, true);
      return harnessed(running, work, shop, (path, line) => layout.lineAt(path, line));
    };
  },
};
