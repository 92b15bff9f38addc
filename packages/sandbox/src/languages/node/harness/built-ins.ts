/** Node's own modules. The harness is bundled into a CommonJS file, whose `require` the bundler must not see. */
declare const module: NodeJS.Module;

export const load = (name: string) => module.require(name);
export const fs: typeof import("node:fs") = load("fs");
/** The scratch folder. */
export const scratch = process.env.HOME as string;
