/** A Rust file with no `main` is given one, which calls the part that its argument names. */

import type { Prepared, Ran } from "../../runtime.ts";
import MACRO from "./parts.rs?raw";

/** Matches a function such as `part1` or `part_two` that takes one `&str`, and captures its name. */
const PART =
  /^(?:pub(?:\(\w+\))?\s+)?fn\s+(part_?(?:[12]|one|two))\s*(?:<[^>]*>)?\s*\(\s*(?:mut\s+)?\w+\s*:\s*&\s*(?:'\w+\s+)?str\s*,?\s*\)/gm;
/** Matches a file's own `main`. */
const MAIN = /^\s*(?:pub\s+)?fn\s+main\s*\(/m;

export const partsOf = (text: string): string[] =>
  MAIN.test(text) ? [] : [...text.matchAll(PART)].map(([, name]) => name);

export function withMain(text: string, parts: string[]): string {
  return `${text}\n${MACRO}orecart_main!(${parts.join(", ")});\n`;
}

/** Offers the parts of such a program as functions. Each call is a run of it. */
export function asFunctions(program: Prepared, parts: string[]): Prepared {
  return {
    start: async (setup) => ({
      started: { output: "", work: 0 },
      functions: parts.map((name) => ({ name, arity: 1 })),
      async call({ name, args: [input] }, work): Promise<Ran> {
        if (typeof input !== "string")
          return { output: "", work: 0, fault: { kind: "runtime-error", message: `${name} takes a &str` } };
        const session = await program.start(
          { ...setup, input, args: [name], isMain: true, readsOutput: true },
          work,
        );
        await session.close();
        const ran = session.started;
        const end = ran.output.lastIndexOf("\0");
        if (ran.fault || end < 0) return ran;
        const shown = ran.output.slice(end + 1);
        return { ...ran, output: ran.output.slice(0, end), returned: { value: unwrapped(shown), shown } };
      },
      close() {},
    }),
    dispose: program.dispose,
  };
}

function unwrapped(shown: string): number | string | undefined {
  const [, inner] = /^(?:Some\(|Ok\()*"?(.*?)"?\)*$/s.exec(shown) ?? [];
  if (/^(?:None$|Err\(|\($)/.test(inner)) return undefined;
  return /^-?\d{1,15}$/.test(inner) ? Number(inner) : inner;
}
