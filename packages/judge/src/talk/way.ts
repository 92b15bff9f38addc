/** One way of giving a solution its input. */
import type { Rows } from "@orecart/core/puzzle";
import { FORMS, type LineEnds, textOf } from "../forms/arguments.ts";
import { type Call, INPUT_PATH } from "../runtime/runtime.ts";

export type Way = {
  /** The index of the file that is run. */
  entry: number;
  ends: LineEnds;
  args: string[];
  /** Whether even the examples that were handed in are replaced by the input. */
  replacesExamples?: boolean;
  /** A function of the file's, and what it is given: the input in one of `FORMS`, its path or nothing, then a part. */
  call?: { name: string; form: number | "path" | "nothing"; part?: unknown; isForInstance?: boolean };
};

export function callOf({ call, ends }: Way, rows: Rows): Call | undefined {
  if (!call) return undefined;
  const { name, form, part, isForInstance } = call;
  const input =
    form === "nothing" ? [] : [form === "path" ? INPUT_PATH : FORMS[form].of(rows, textOf(rows, ends))];
  const parts = part === undefined ? [] : [part];
  return isForInstance
    ? { name, construct: input, args: parts, awaits: true }
    : { name, args: [...input, ...parts], awaits: true };
}

/** Follows the file's name. */
export function describeWay({ ends, args, call }: Way): string {
  const lineEnds = `${ends.between === "\n" ? "" : "CRLF line ends and "}${ends.last ? "a" : "no"} final newline`;
  if (!call)
    return `is run as a script${String(args) !== INPUT_PATH && args.length > 0 ? ` with the arguments ${args.join(" ")}` : ""}, on an input with ${lineEnds}`;
  const { name, form, part, isForInstance } = call;
  const input =
    typeof form === "number" ? FORMS[form].name : form === "path" ? "the input's path" : "no input";
  const given = `${isForInstance ? "on an instance made " : ""}with ${input}${part === undefined ? "" : ` and ${JSON.stringify(part)}`}`;
  return `has ${name.replace("#", ".")} called ${given}${isWithoutLineEnds(form) ? "" : `; the input has ${lineEnds}`}`;
}

export function isWithoutLineEnds(form: NonNullable<Way["call"]>["form"]): boolean {
  return typeof form === "number" && !/text|input/.test(FORMS[form].name);
}

/** The answer, counted from 0, that a way asks for or is named after. */
export function hintedAnswer(way: Way, path: string): number | undefined {
  const part = way.call?.part ?? /(?:^| )(?:p|part)?(\d)(?: |$)/.exec(way.args.join(" "))?.[1];
  if (part === undefined) return namedAnswer(way, path);
  return typeof part === "boolean" ? Number(part) : Number(part) - 1;
}

/** The answer that a function or a file is named after, as `solve1` and `part-two.js` are. */
export function namedAnswer({ call }: Way, path: string): number | undefined {
  for (const name of [call?.name ?? "", path.replace(/\.\w+$/, "")]) {
    const [, mark] =
      /(?:part|pt|\bp|\dp|solve|task|star)[-_ ]?0?([12ab]|one|two)(?![a-z\d])/i.exec(name) ??
      /(?:(?:^|\/|\d[-_])(?=[12]$)|\d_?(?=[ab]$)|[a-z](?=[AB]$))(.)$/.exec(name) ??
      [];
    if (mark) return /1|a|one/i.test(mark) ? 0 : 1;
  }
  return undefined;
}
