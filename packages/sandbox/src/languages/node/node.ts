/** JavaScript and TypeScript are bundled just as for the WebAssembly sandbox, and then run on a real Node. */
import { realpathSync } from "node:fs";
import { isAbsolute, normalize, posix } from "node:path";
import { ask, onPath } from "../../confine/toolchain.ts";
import { bundle } from "../../javascript/bundle.ts";
import { HOME } from "../../javascript/host.ts";
import { warmOrPlain } from "../../native/launcher.ts";
import { heapMegabytes } from "../../native/limits.ts";
import type { NativeLanguage } from "../../native/workspace.ts";
import CANARY from "./canary.cjs?raw";
import HARNESS from "./harness/main.ts?embed";
import NEWER_BUILT_INS from "./harness/newer-built-ins.ts?embed";
import { pathsOfThisNode } from "./harness/node-paths.ts";
import PRINT_PATHS from "./harness/toolchain.ts?embed";
import { launchedOnNode } from "./node-launcher.ts";

/** Debian's Node loads some of its own modules from here. */
const DEBIAN_MODULES = "/usr/share/nodejs";

/**
 * Matches code that may use one of the newer built-ins, by its name or by making an iterator. Loading them takes a
 * quarter as long as starting Node.
 */
const MAY_BE_NEWER =
  /union|intersection|[dD]ifference|is(?:Sub|Super)setOf|isDisjoint|groupBy|withResolvers|fromAsync|sumPrecise|[iI]terator|yield|matchAll|\.(?:keys|values|entries)\(\)/;

export const NODE: NativeLanguage = {
  canary: { path: "canary.cjs", text: CANARY },

  async find() {
    const node = onPath("node") ?? process.execPath;
    // This process's own Node is the usual one, and need not be started to be asked.
    const [program, ...libraries] =
      realpathSync(node) === process.execPath ? pathsOfThisNode() : await ask(node, "-e", PRINT_PATHS);
    return { program, visible: [program, ...libraries.filter(isAbsolute).map(normalize), DEBIAN_MODULES] };
  },

  async build(workspace, options) {
    const { declared, packages } = options;
    const { layout, toolchain, limits } = workspace;
    const bundled = await bundle(layout.program, layout.entryIndex, { declared, packages });
    if ("kind" in bundled) return bundled;
    const path = posix.join(HOME, layout.program.files[layout.entryIndex].path);
    const node = [toolchain.program, `--max-old-space-size=${heapMegabytes(limits)}`];
    const builtIns = MAY_BE_NEWER.test(bundled.code) ? NEWER_BUILT_INS : "";
    return warmOrPlain(workspace, options, {
      warm: async () => ({
        command: [...node, layout.relativePath("harness.cjs"), JSON.stringify({ path, declared })],
        files: { "harness.cjs": builtIns + HARNESS, "solution.js": bundled.code },
        takesBatches: declared !== undefined,
        locate: (_, line, column = 1) => bundled.lineOf(line, column),
      }),
      plain: async () => launchedOnNode(workspace, { node, builtIns, bundled }),
    });
  },
};
