/** JavaScript and TypeScript are bundled just as for the WebAssembly sandbox, and then run on a real Node. */
import { isAbsolute, normalize, posix } from "node:path";
import { bundle } from "../../quickjs/bundle.ts";
import { HOME, HOST } from "../../quickjs/guest/host.ts";
import { harnessed } from "../sessions.ts";
import { ask, commandOf } from "../toolchain.ts";
import type { NativeLanguage } from "./language.ts";
import HARNESS from "./node-harness.ts?embed";

const QUESTION = `[process.execPath, ...process.report.getReport().sharedObjects].join("\\n")`;

export const NODE: NativeLanguage = {
  async find() {
    const [program, ...libraries] = await ask(commandOf("node"), "-p", QUESTION);
    return { program, visible: [program, ...libraries.filter(isAbsolute).map(normalize)] };
  },

  async build(shop, { declared, packages }) {
    const { layout, toolchain, limits } = shop;
    const bundled = await bundle(layout.program, layout.entryIndex, { declared, packages });
    if ("kind" in bundled) return bundled;
    const files = {
      "harness.cjs": `const load = require;${HARNESS}`,
      "solution.js": `(async function (${HOST}) {${bundled.isStrict ? '"use strict";' : ""}${bundled.code}\n})`,
    };
    const path = posix.join(HOME, layout.program.files[layout.entryIndex].path);
    // Told its limit, V8 collects garbage before the meter would count it.
    const heap = `--max-old-space-size=${Math.ceil((0.8 * limits.memory) / 2 ** 20)}`;
    const command = [toolchain.program, heap, layout.reach("harness.cjs")];
    return (setup, work) => {
      const about = JSON.stringify({ path, declared, isMain: setup.isMain });
      const running = shop.run([...command, about, ...setup.args], files, setup, true);
      return harnessed(running, work, shop, (_, line, column = 1) => bundled.lineOf(line, column));
    };
  },
};
