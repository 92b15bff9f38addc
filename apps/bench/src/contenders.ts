import { statSync } from "node:fs";
import { basename, relative, sep } from "node:path";
import type { Identity } from "@orecart/report/bench";
import type { ContenderSpec, VariantKind } from "./measure/protocol.ts";
import type { Variant } from "./options.ts";
import type { Case } from "./workloads/input.ts";

export type Contender = {
  identity: Identity;
  entry: ContenderSpec;
  kind?: VariantKind;
  /** For a variant: an input that makes it set itself up, before its work is counted. */
  setUpCase?: Case;
  /** For a `findCycle` that is wrong on some general sequences, and runs only on the user's. */
  isOnlyForOwn?: boolean;
  /** For a `findCycle` that works only on states that are their own key. */
  ignoresKey?: boolean;
};

export function requireKnown(noun: string, names: string[], known: readonly string[], more = ""): void {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new Error(
      `found no ${noun} named ${JSON.stringify(unknown)}; expected one of ${known.join(", ")}${more}`,
    );
}

export function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** The same however the path was typed. */
export function pathOf(file: string): string {
  return relative(".", file).replaceAll(sep, "/");
}

/** A file goes by its base name, unless another has that too. */
export function nameOf(file: string, files: string[]): string {
  const isShared = files.some(
    (other) => basename(other) === basename(file) && pathOf(other) !== pathOf(file),
  );
  return isShared ? pathOf(file) : basename(file);
}

/** A name given twice runs twice, as `brent` and `brent#2`, which shows the noise. */
export function numbered(names: string[]): string[] {
  return names.map((name, index) => {
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    return earlier === 0 ? name : `${name}#${earlier + 1}`;
  });
}

/** `taken` are the other contenders' names. */
export function identifyVariants(
  variants: Variant[],
  taken: readonly string[],
): (Identity & { file: string })[] {
  const files = variants.flatMap(({ label, file }) => (label ? [] : [file]));
  const names = variants.map(({ label, file }) => label ?? nameOf(file, files));
  const contenders = numbered([...taken, ...names]).slice(taken.length);
  return variants.map(({ label, file }, index) => {
    if (!isFile(file))
      throw new Error(`${file} is not a file; expected a variant in TypeScript or JavaScript`);
    if ([...taken, ...names].filter((name) => name === label).length > 1)
      throw new Error(`the label ${label} is taken; choose another for ${file}`);
    return { contender: contenders[index], label, file: pathOf(file) };
  });
}
