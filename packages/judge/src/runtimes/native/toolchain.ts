import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { onPath } from "./on-path.ts";

/** A language's real program, which is seldom the one on PATH, and what it must see in order to work. */
export type Toolchain = { program: string; visible: string[]; env?: Record<string, string> };

/** The first of `commands` that is on PATH. */
export function commandOf(...commands: string[]): string {
  const program = commands.map(onPath).find(Boolean);
  if (program) return program;
  throw new Error(`there is no ${commands[0]} on PATH`);
}

/**
 * Asks a toolchain about itself, outside the sandbox, and gives the lines of its answer. Shims obey files in the
 * working folder, which may be a learner's, so it is asked from the root.
 */
export async function ask(program: string, ...args: string[]): Promise<string[]> {
  const { stdout } = await promisify(execFile)(program, args, { cwd: "/" });
  return stdout.trim().split("\n");
}

/** Never a whole prefix, which may be the home folder itself, or hold settings and secrets. */
export function within(prefix: string, ...folders: string[]): string[] {
  return folders.map((folder) => join(prefix, folder)).filter(existsSync);
}
