/** A Rust file with no `main` is given one, which calls the part that its argument names. */
import type { Prepared, Ran } from "../../runtime.ts";
import type { Workspace } from "../workspace.ts";

/** Matches a function such as `part1` or `part_two` that takes one `&str`, and captures its name. */
const PART =
  /^(?:pub(?:\(\w+\))?\s+)?fn\s+(part_?(?:[12]|one|two))\s*(?:<[^>]*>)?\s*\(\s*(?:mut\s+)?\w+\s*:\s*&\s*(?:'\w+\s+)?str\s*,?\s*\)/gm;
/** Matches a file's own `main`. */
const MAIN = /^\s*(?:pub\s+)?fn\s+main\s*\(/m;

export const partsOf = (text: string): string[] =>
  MAIN.test(text) ? [] : [...text.matchAll(PART)].map(([, name]) => name);

/**
 * Returns the source of that `main`. It prints an answer with `Display` if it can, and otherwise with `Debug`,
 * which covers `Option` and `Result`.
 */
export function mainFor(parts: string[]): string {
  const arms = parts.map((name) => `"${name}" => (&Answer(${name}(input))).show(),`);
  return String.raw`
fn main() {
    struct Answer<T>(T);
    trait Displayed { fn show(&self) -> String; }
    trait Debugged { fn show(&self) -> String; }
    impl<T: std::fmt::Display> Displayed for Answer<T> { fn show(&self) -> String { format!("{}", self.0) } }
    impl<T: std::fmt::Debug> Debugged for &Answer<T> { fn show(&self) -> String { format!("{:?}", self.0) } }
    let input: &'static str = Box::leak(std::fs::read_to_string("input.txt").unwrap().into_boxed_str());
    let shown = match std::env::args().nth(1).unwrap().as_str() { ${arms.join(" ")} _ => String::new() };
    println!("\0{}\0orecart\0", shown);
}
`;
}

export function startParts(workspace: Workspace, program: Buffer, parts: string[]): Prepared["start"] {
  return async (setup) => ({
    started: { output: "", work: 0 },
    functions: parts.map((name) => ({ name, arity: 1 })),
    async call({ name, args: [input] }, work): Promise<Ran> {
      if (typeof input !== "string") {
        return { output: "", work: 0, fault: { kind: "runtime-error", message: `${name} takes a &str` } };
      }
      const running = workspace.run(
        [workspace.layout.relativePath("program"), name],
        { program },
        { ...setup, input },
        true,
      );
      const { reply, ...ran } = await running.turn(work);
      await running.stop();
      return reply === undefined ? ran : { ...ran, returned: { value: unwrapped(reply), shown: reply } };
    },
    close() {},
  });
}

function unwrapped(shown: string): number | string | undefined {
  const [, inner] = /^(?:Some\(|Ok\()*"?(.*?)"?\)*$/s.exec(shown) ?? [];
  if (/^(?:None$|Err\(|\($)/.test(inner)) return undefined;
  return /^-?\d{1,15}$/.test(inner) ? Number(inner) : inner;
}
