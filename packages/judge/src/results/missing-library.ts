/**
 * A solution that needs a library which this machine lacks has not been run, and may be right. It cannot be told from
 * one whose author forgot to hand in a module, so neither is given a grade.
 */
import type { Fault } from "@orecart/sandbox";
import type { Result } from "./results.ts";

/** How each language's compiler or loader says it. */
const WORDINGS = {
  JavaScript: /with --packages|the sandbox has no network/,
  Python: /^ModuleNotFoundError/,
  Java: /error: package \S+ does not exist/,
  Go: /^needs the package /,
  Rust: /error\[E0463\]|error\[E043[23]\].*(?:unlinked|undeclared|missing) crate/,
  C: /error: (?:\S+: No such file or directory|'\S+' file not found)/,
};

export function missingLibrary({ run, lack }: Result): Pick<Fault, "message" | "at"> | undefined {
  const faults = [
    lack && { ...lack, kind: lack.verdict },
    ...(run?.trials ?? []).map((trial) => trial?.fault),
  ];
  return faults.find(
    (fault) =>
      fault?.kind === "compile-error" &&
      Object.values(WORDINGS).some((wording) => wording.test(fault.message)),
  );
}
