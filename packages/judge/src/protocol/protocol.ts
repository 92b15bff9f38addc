/** A protocol is one way to give a solution its input: which file is run, with what arguments, and what is called. */
import type { Rows } from "@orecart/core/puzzle";
import { type Call, INPUT_PATH } from "@orecart/sandbox";
import { answerNamedBy, answerOfFile } from "@orecart/sandbox/program";
import { FORMS, type LineEnds, type Size, textOf } from "./arguments.ts";

/** A function is given the input in one of `FORMS`, or its path, or nothing. `part` is a further argument. */
export type FunctionCall = {
  name: string;
  form: number | "path" | "nothing";
  part?: unknown;
  /** Whether the input goes to the constructor of the method's class. */
  isForInstance?: boolean;
};

export type Protocol = {
  /** The index of the file that is run. */
  entry: number;
  ends: LineEnds;
  args: string[];
  /** What stands above a grid. */
  size?: Size;
  /** Whether even the examples that were handed in are replaced by the input. */
  replacesExamples?: boolean;
  /** Without a call, the file is run as a script. */
  call?: FunctionCall;
};

export function callOf({ call, ends }: Protocol, rows: Rows): Call | undefined {
  if (!call) return undefined;
  const { name, form, part, isForInstance } = call;
  const input =
    form === "nothing" ? [] : [form === "path" ? INPUT_PATH : FORMS[form].of(rows, textOf(rows, ends))];
  const parts = part === undefined ? [] : [part];
  return isForInstance ? { name, construct: input, args: parts } : { name, args: [...input, ...parts] };
}

const LAST_LINE: Record<string, string | undefined> = {
  "": "no final newline",
  "\n\n": "a blank line at its end",
};

/** Completes a sentence that begins with the file's name. */
export function describeProtocol(protocol: Protocol): string {
  const { ends, args, size, call } = protocol;
  const lineEnds = `${ends.between === "\n" ? "" : "CRLF line ends and "}${LAST_LINE[ends.last] ?? "a final newline"}`;
  if (!call) {
    const given =
      String(args) !== INPUT_PATH && args.length > 0 ? ` with the arguments ${args.join(" ")}` : "";
    return `is run as a script${given}, on an input with ${size ? `${size} above it and ` : ""}${lineEnds}`;
  }
  const { name, form, part, isForInstance } = call;
  const input =
    typeof form === "number" ? FORMS[form].name : form === "path" ? "the input's path" : "no input";
  const given = `${isForInstance ? "on an instance made " : ""}with ${input}${part === undefined ? "" : ` and ${JSON.stringify(part)}`}`;
  return `has ${name.replace("#", ".")} called ${given}${seesLineEnds(protocol) ? `; the input has ${lineEnds}` : ""}`;
}

/** False if the input comes already split into lines. */
export function seesLineEnds({ call }: Pick<Protocol, "call">): boolean {
  return typeof call?.form !== "number" || /text|input/.test(FORMS[call.form].name);
}

/** The answer, counted from 0, that a protocol asks for in an argument, or that its function or file is named after. */
export function hintedAnswer({ call, args }: Protocol, path: string): number | undefined {
  const part = call?.part ?? /(?:^| )(?:--)?(?:p|part)?(\d)(?: |$)/.exec(args.join(" "))?.[1];
  if (part === undefined) return answerNamedBy(call?.name ?? "") ?? answerOfFile(path);
  return typeof part === "boolean" ? Number(part) : Number(part) - 1;
}

/** The answer that a function's name promises. `solve2` may be a second try at the first, so it promises none. */
export function promisedAnswer(name: string): number | undefined {
  return /part|pt|task|star/i.test(name) ? answerNamedBy(name) : undefined;
}
