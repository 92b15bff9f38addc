import { Console } from "node:console";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { HOST, type Loaded } from "./guest.ts";

/** Plain data, so that a worker can run the very code that the main thread checked. */
export type Bundle = {
  file: string;
  code: string;
  /** The path of the file, and those of the user's files that it imports. */
  sources: string[];
  /** The files of core that it imports. */
  core: string[];
  /** Of the text of the file and of those that it imports, wherever they lie. */
  digest: string;
};

/** Runs trusted code in this thread, at full speed. What it logs goes to standard error, away from the results. */
export async function runBundle({ file, code, core }: Bundle): Promise<Loaded> {
  // Node 20 aborts if a thread is ended while it `require`s an ES module, so these are imported first.
  const imported = await Promise.all(core.map((path) => import(pathToFileURL(path).href)));
  const require = createRequire(file);
  const declared: Loaded["declared"] = {};
  const host = {
    require: (path: string) => imported[core.indexOf(path)] ?? require(path),
    exported: {},
    declared,
    declare(read: () => unknown, name: string) {
      declared[name] = read;
    },
  };
  const body = compileFunction(`return (async () => {${code}\n})()`, [HOST, "require", "console"], {
    filename: file,
  });
  await body(host, require, new Console(process.stderr));
  return host;
}
