import { posix } from "node:path";
import { bundle } from "../javascript/bundle.ts";
import { HOME } from "../javascript/host.ts";
import type { Runtime } from "../runtime.ts";
import { guestImage } from "./engine.ts";
import { type QuickJsLimits, QuickJsSession } from "./session.ts";

/**
 * JavaScript and TypeScript in QuickJS, with counted work. `packages` is a node_modules folder. Unlike Node, QuickJS has
 * no `Intl`, words its errors differently, and gives an earlier line for a few of them.
 */
export function quickJsRuntime(limits: QuickJsLimits, packages?: string): Runtime {
  return {
    async prepare(program, entry, declared) {
      const [guest, bundled] = await Promise.all([
        guestImage(),
        bundle(program, entry, { packages, declared }),
      ]);
      if ("kind" in bundled) return bundled;
      const compiler = await QuickJsSession.open(guest, bundled, limits);
      const image = compiler.define({ path: posix.join(HOME, program.files[entry].path), declared });
      compiler.close();
      if ("kind" in image) return image;
      return {
        async start(setup, work) {
          const own = program.files.filter(({ path }) => setup.own.includes(path));
          const session = await QuickJsSession.open(image, bundled, limits, own);
          session.start(setup, work);
          return session;
        },
        dispose() {},
      };
    },
  };
}
