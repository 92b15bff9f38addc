/** A validator that brings its own `build` or `run` script. The format promises those a shell, C, C++ and Python. */
import { posix } from "node:path";
import { binary } from "../../native/launcher.ts";
import { WORK } from "../../native/layout.ts";
import type { NativeLanguage } from "../../native/workspace.ts";
import { CPP } from "../c/c.ts";
import { PYTHON } from "../python/python.ts";
import CANARY from "./canary.sh?raw";

export const SCRIPT: NativeLanguage = {
  canary: { path: "run", text: CANARY },

  async find() {
    const found = await Promise.allSettled([PYTHON.find(), CPP.find()]);
    const toolchains = found.flatMap((each) => (each.status === "fulfilled" ? each.value : []));
    const folders = toolchains.map(({ program }) => posix.dirname(program));
    return {
      program: "/bin/sh",
      visible: [...folders, ...toolchains.flatMap(({ visible }) => visible)],
      env: { PATH: [...folders, "/usr/bin", "/bin"].join(":") },
    };
  },

  async build(workspace) {
    const files = workspace.layout.files(/./);
    const commands = [["env", "-C", WORK, "./build"]];
    const built =
      `${WORK}/build` in files
        ? await workspace.compile({ commands, files, product: WORK })
        : { made: files };
    return "kind" in built ? built : binary(workspace, built.made, { program: `${WORK}/run` });
  },
};
