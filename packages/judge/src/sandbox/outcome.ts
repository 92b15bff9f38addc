/** A line in one of a program's files, which is given by its index. */
export type SourceLine = { file: number; line: number };

export type Fault = {
  kind: "compile-error" | "runtime-error" | "time-limit" | "memory-limit";
  message: string;
  at?: SourceLine;
};

/** `value` is there only if a number was returned. */
export type Returned = { kind: "returned"; value?: number; shown: string };

export type Outcome = Returned | Fault;

export function isLimit({ kind }: Outcome): boolean {
  return kind === "time-limit" || kind === "memory-limit";
}
