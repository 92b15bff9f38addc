/** All that a solution can ask of the host. Each is a pure function of plain JSON, and none touches a real file. */
import { createHash } from "node:crypto";
import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { parseArgs, stripVTControlCharacters } from "node:util";
import { HOME } from "../javascript/host.ts";
import type { SourceFile } from "../program/program.ts";
import type { WorkMeter } from "./meter.ts";

/** The host refuses longer requests, because its work on them is not counted. */
const LONGEST_REQUEST = 1 << 20;
/** The most milliseconds that one of Node's timers can wait. */
const LONGEST_DELAY = 2 ** 31;
const { join, normalize, dirname, basename, extname, isAbsolute, parse } = posix;
const resolve = (...parts: string[]) => posix.resolve(HOME, ...parts);

/**
 * Returns the function that answers the guest's requests. `own` are the files that are read as they were handed in.
 * The meter is told of work that the engine did not count, and of time that a timer skipped.
 */
export function services(own: readonly SourceFile[], meter: WorkMeter): (request: string) => string {
  const endsAlike = (a: string, b: string) => `/${a}`.endsWith(`/${b}`);
  const table: Record<string, (...args: never[]) => unknown> = {
    ...{
      join,
      normalize,
      dirname,
      basename,
      extname,
      isAbsolute,
      parse,
      resolve,
      isBuiltin,
      stripVTControlCharacters,
    },
    relative: (from: string, to: string) => posix.relative(resolve(from), resolve(to)),
    parseArgs: (config: { args?: string[] }) => parseArgs({ ...config, args: config.args ?? [] }),
    url(url: string, base: string) {
      const { href, protocol, host, pathname, search } = new URL(url, base);
      return { href, protocol, host, pathname, search };
    },
    hash: (algorithm: string, text: string) => createHash(algorithm).update(text).digest("hex"),
    charge: (ticks: number) => Number.isInteger(ticks) && ticks > 0 && meter.tick(ticks),
    skip(milliseconds: number) {
      if (milliseconds > 0) meter.milliseconds += Math.min(milliseconds, LONGEST_DELAY);
    },
    // A solution may expect to be started from any of its folders.
    own: (path: string) =>
      (
        own.find((file) => join(HOME, file.path) === path) ??
        own.find((file) => endsAlike(file.path, path.replace(`${HOME}/`, "")))
      )?.text,
    list: (path: string) => [
      ...own.flatMap((file) => (dirname(join(HOME, file.path)) === path ? basename(file.path) : [])),
      "input.txt",
    ],
  };
  return (request) => {
    try {
      if (request.length > LONGEST_REQUEST) throw new Error("the argument is too long");
      const [name, ...args] = JSON.parse(request);
      return JSON.stringify({
        value: Object.hasOwn(table, name) ? table[name](...(args as never[])) : undefined,
      });
    } catch (error) {
      return JSON.stringify({ error: (error as Error).message });
    }
  };
}
