import { posix } from "node:path";
import type { Limits } from "../limits/index.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { bundle } from "./bundle.ts";
import { guestImage } from "./engine.ts";
import { HOME } from "./guest/host.ts";
import { SandboxSession } from "./session.ts";

/** JavaScript and TypeScript in QuickJS, with counted work. `packages` is a node_modules folder. */
export function sandboxRuntime(limits: Limits, packages?: string): Runtime {
  return {
    async prepare(program, entry, declared) {
      const [guest, bundled] = await Promise.all([
        guestImage(),
        bundle(program, entry, { packages, declared }),
      ]);
      if ("kind" in bundled) return bundled;
      const compiler = await SandboxSession.open(guest, bundled, limits);
      const image = compiler.define({ path: posix.join(HOME, program.files[entry].path), declared });
      compiler.close();
      if ("kind" in image) return image;
      return {
        async start(setup, work) {
          const own = program.files.filter(({ path }) => setup.own.includes(path));
          const session = await SandboxSession.open(image, bundled, limits, own);
          session.start(setup, work);
          return session;
        },
        dispose() {},
      };
    },
  };
}
