import { execFile } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { promisify } from "node:util";

/** A language's real program, which is seldom the one on PATH, with the paths that it must be able to read. */
export type Toolchain = {
  program: string;
  visible: string[];
  env?: Record<string, string>;
  /** The bytes that its programs reserve and never touch, if that is unusually many. */
  reserves?: number;
};

/** The first of `commands` that is on PATH. */
export function commandOf(...commands: string[]): string {
  const program = commands.map(onPath).find(Boolean);
  if (program) return program;
  throw new Error(`there is no ${commands[0]} on PATH`);
}

/**
 * Asks a toolchain about itself, outside the sandbox, and returns the lines of its answer. It runs in the root
 * folder, because version managers obey files in the working folder, which may be a learner's.
 */
export async function ask(program: string, ...args: string[]): Promise<string[]> {
  const { stdout } = await promisify(execFile)(program, args, { cwd: "/" });
  return stdout.trim().split("\n");
}

/** Asks in the same way, for a toolchain that answers on standard error. */
export async function askOnStandardError(program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd: "/" })).stderr;
}

/**
 * Returns those of the folders that exist in a prefix. A whole prefix is never exposed, because it may be the home
 * folder, or hold settings and secrets.
 */
export function within(prefix: string, ...folders: string[]): string[] {
  return folders.map((folder) => join(prefix, folder)).filter(existsSync);
}

/** Finds a command on PATH. Relative entries are skipped, because the working folder may be a learner's. */
export function onPath(command: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .filter(isAbsolute)
    .map((folder) => join(folder, command))
    .find(isProgram);
}

function isProgram(path: string): boolean {
  try {
    const stats = statSync(path);
    return stats.isFile() && (stats.mode & 0o111) !== 0;
  } catch {
    return false;
  }
}
