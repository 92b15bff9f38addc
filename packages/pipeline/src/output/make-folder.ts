import { accessSync, constants, mkdirSync } from "node:fs";
import { cannotWrite } from "./destination.ts";

/** Makes a folder to write in, or fails before any work is done. */
export function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
    accessSync(path, constants.W_OK);
  } catch (error) {
    const isFile = (error as NodeJS.ErrnoException).code === "EEXIST";
    throw cannotWrite(path, isFile ? new Error("it is a file; expected a folder") : error);
  }
}
