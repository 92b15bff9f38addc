import { accessSync, constants } from "node:fs";
import { dirname, resolve } from "node:path";
import { RunError } from "@orecart/messages";
import { OwnFiles } from "@orecart/sources";
import { cannotWrite, resolveOut } from "./destination.ts";

/** Refuses, before any work, a file that cannot be written or would take the place of an input or another output. */
export function requireOwnPlace(
  flag: string,
  out: string,
  inputs: string[],
  others: Record<string, string | undefined> = {},
): void {
  if (out === "") throw new RunError("bad-option", `${flag} needs a file name`);
  const clash = Object.entries(others).find(
    ([, other]) => other !== undefined && resolve(other) === resolve(out),
  );
  if (clash)
    throw new RunError(
      "bad-option",
      `${flag} and ${clash[0]} both lead to ${out === "-" ? "standard output" : out}`,
    );
  const { file } = resolveOut(out);
  if (file === undefined) return;
  try {
    accessSync(dirname(file), constants.W_OK);
  } catch (error) {
    throw cannotWrite(out, error);
  }
  // With a shell's glob, the last run's page is one argument among many.
  if (inputs.length > 1 && /\.html?$/i.test(file)) return;
  const output = new OwnFiles([file]);
  const input = inputs.find((path) => output.has(path));
  if (input)
    throw new RunError("bad-option", `${input} is both an input and the output; choose another ${flag}`);
}
