/**
 * The one way in which users' code becomes a script. The script has no import or export left, so it can run as the
 * body of a function. The caller's plugins decide what it can reach: the disk if it is trusted, or else only memory.
 */
import { type BuildOptions, type BuildResult, build, type Loader } from "esbuild";
import { HOST } from "./guest.ts";

export type ScriptOptions = BuildOptions & { entry: string; resolveDir?: string };

/** The script hands all that `entry` exports to its host. It throws esbuild's `BuildFailure`. */
export function buildScript({
  entry,
  resolveDir,
  ...own
}: ScriptOptions): Promise<BuildResult<{ write: false; metafile: true }>> {
  const contents = `import * as all from ${JSON.stringify(entry)}; ${HOST}.exported = all;`;
  return build({
    stdin: { contents, resolveDir },
    bundle: true,
    format: "esm",
    platform: "node",
    target: "es2023",
    logLevel: "silent",
    ...own,
    metafile: true,
    write: false,
  });
}

/** A module that is whatever the host's `method` returns for these arguments. */
export function hostModule(method: string, ...args: string[]): string {
  return `module.exports = ${HOST}.${method}(${args.map((arg) => JSON.stringify(arg))});`;
}

export function withPlainLineEnds(text: string): string {
  return text.replace(/\r+\n?/g, "\n");
}

/** How esbuild is to read a file. Some platforms make learners add .txt to a name. */
export function loaderOf(path: string): Loader {
  const ending = /\.(json|[cm]?ts|[jt]sx)(?:\.txt|\.gz)?$/i.exec(path)?.[1].toLowerCase() ?? "js";
  return ending.replace(/^[cm]/, "") as Loader;
}
