/** JavaScript and TypeScript are bundled just as for the WebAssembly sandbox, and then run on a real Node. */
import { isAbsolute, normalize, posix } from "node:path";
import { bundle } from "../../quickjs/bundle.ts";
import { HOME, HOST } from "../../quickjs/guest/host.ts";
import { harnessed } from "../sessions.ts";
import { ask, commandOf } from "../toolchain.ts";
import type { NativeLanguage } from "../workspace.ts";
import HARNESS from "./node-harness.ts?embed";

/** Makes Node print its own path and those of its shared libraries, which the sandbox must be able to read. */
const PATHS_SCRIPT = `[process.execPath, ...process.report.getReport().sharedObjects].join("\\n")`;

export const NODE: NativeLanguage = {
  async find() {
    const [program, ...libraries] = await ask(commandOf("node"), "-p", PATHS_SCRIPT);
    return { program, visible: [program, ...libraries.filter(isAbsolute).map(normalize)] };
  },

  async build(workspace, { declared, packages }) {
    const { layout, toolchain, limits } = workspace;
    const bundled = await bundle(layout.program, layout.entryIndex, { declared, packages });
    if ("kind" in bundled) return bundled;
    const files = {
      "harness.cjs": `const load = require;${HARNESS}`,
      "solution.js": `(async function (${HOST}) {${bundled.isStrict ? '"use strict";' : ""}${bundled.code}\n})`,
    };
    const path = posix.join(HOME, layout.program.files[layout.entryIndex].path);
    // When V8 knows its limit, it collects garbage before the meter would count it.
    const heap = `--max-old-space-size=${Math.ceil((0.8 * limits.memory) / 2 ** 20)}`;
    const command = [toolchain.program, heap, layout.relativePath("harness.cjs")];
    return (setup, work) => {
      const about = JSON.stringify({ path, declared, isMain: setup.isMain });
      const running = workspace.run([...command, about, ...setup.args], files, setup, true);
      return harnessed(running, work, workspace, (_, line, column = 1) => bundled.lineOf(line, column));
    };
  },
};
