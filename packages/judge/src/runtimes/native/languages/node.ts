/** JavaScript and TypeScript are bundled just as for the WebAssembly sandbox, and then run on a real Node. */
import { isAbsolute, normalize, posix } from "node:path";
import HARNESS from "../../../harness/node/main.ts?embed";
import NEWER_BUILT_INS from "../../../harness/node/newer-built-ins.ts?embed";
import PRINT_PATHS from "../../../harness/node/toolchain.ts?embed";
import TRIAL from "../../../harness/trials/trial.cjs?raw";
import { bundle } from "../../javascript/bundle.ts";
import { HOME } from "../../javascript/host.ts";
import { heapMegabytes } from "../limits.ts";
import { harnessed } from "../sessions.ts";
import { ask, onPath } from "../toolchain.ts";
import type { NativeLanguage } from "../workspace.ts";

/** Debian's Node loads some of its own modules from here. */
const DEBIAN_MODULES = "/usr/share/nodejs";

/**
 * Matches code that may use one of the newer built-ins, by its name or by making an iterator. Loading them takes a
 * quarter as long as starting Node.
 */
const MAY_BE_NEWER =
  /union|intersection|[dD]ifference|is(?:Sub|Super)setOf|isDisjoint|groupBy|withResolvers|fromAsync|[iI]terator|yield|matchAll|\.(?:keys|values|entries)\(\)/;

export const NODE: NativeLanguage = {
  trial: { path: "trial.cjs", text: TRIAL },

  async find() {
    const [program, ...libraries] = await ask(onPath("node") ?? process.execPath, "-e", PRINT_PATHS);
    return { program, visible: [program, ...libraries.filter(isAbsolute).map(normalize), DEBIAN_MODULES] };
  },

  async build(workspace, { declared, packages }) {
    const { layout, toolchain, limits } = workspace;
    const bundled = await bundle(layout.program, layout.entryIndex, { declared, packages });
    if ("kind" in bundled) return bundled;
    const path = posix.join(HOME, layout.program.files[layout.entryIndex].path);
    const heap = `--max-old-space-size=${heapMegabytes(limits)}`;
    return harnessed(workspace, {
      command: [
        toolchain.program,
        heap,
        layout.relativePath("harness.cjs"),
        JSON.stringify({ path, declared }),
      ],
      files: {
        "harness.cjs": (MAY_BE_NEWER.test(bundled.code) ? NEWER_BUILT_INS : "") + HARNESS,
        "solution.js": bundled.code,
      },
      locate: (_, line, column = 1) => bundled.lineOf(line, column),
    });
  },
};
