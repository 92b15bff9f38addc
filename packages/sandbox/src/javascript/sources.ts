/** A learner's files as esbuild is given them. No edit moves a line. */
import { posix } from "node:path";
import { declaration } from "@orecart/loader/guest";
import { loaderOf, withPlainLineEnds } from "@orecart/loader/script";
import type { Loader, Message } from "esbuild";
import { isNestedTooDeeply } from "../program/languages.ts";
import type { SourceFile } from "../program/program.ts";
import { HOME, HOST } from "./host.ts";
import { withPrelude } from "./prelude.ts";

const MAIN_GUARD =
  /\brequire\.main\s*([=!])==?\s*module\b(?!\.)|\bmodule\s*([=!])==?\s*require\.main\b|!module\.parent\b/g;

export class Sources {
  readonly #texts = new Map<number, string>();
  readonly #typed = new Set<number>();

  constructor(
    readonly files: readonly SourceFile[],
    readonly entry: number,
    readonly declared?: string,
  ) {}

  load(index: number): { contents: string; loader: Loader } {
    const own = loaderOf(this.files[index].path);
    const contents = this.#texts.get(index) ?? this.#edited(index, own === "json");
    this.#texts.set(index, contents);
    return { contents, loader: this.#typed.has(index) ? "ts" : own };
  }

  isTooDeep(index: number): boolean {
    return isNestedTooDeeply(this.files[index].text);
  }

  /** Changes what esbuild refuses but a learner's own tools ran. False if there is nothing left to change. */
  mend(errors: readonly Message[]): boolean {
    const mended = errors.toReversed().filter(({ text, location }) => {
      const index = Number(location?.file.split(":")[1]);
      if (!location || !this.#texts.has(index)) return false;
      if (/^Cannot assign to .* constant$/.test(text)) {
        // That is an error only when it is run.
        const lines = this.load(index).contents.split("\n");
        const bytes = Buffer.from(lines[location.line - 1]);
        const [before, after] = [
          bytes.subarray(0, location.column),
          bytes.subarray(location.column + location.length),
        ];
        this.#texts.set(index, lines.with(location.line - 1, `${before}${HOST}.constant${after}`).join("\n"));
        return true;
      }
      // TypeScript is often saved as .js.
      return this.load(index).loader === "js" && this.#typed.add(index);
    });
    return mended.length > 0;
  }

  #edited(index: number, isJson: boolean): string {
    const path = posix.join(HOME, this.files[index].path);
    const source = withPlainLineEnds(this.files[index].text);
    if (isJson || source.startsWith("{\\rtf")) return source;
    const meta = `${HOST}.meta(${JSON.stringify(path)}, ${index === this.entry})`;
    const text = source
      .replace(/^#!/, "//")
      .replaceAll("sourceMappingURL=", "")
      // TypeScript without esModuleInterop lets a whole module be called.
      .replace(/\bimport \* as (\w+)\b/g, (whole, name) =>
        new RegExp(`[^.\\w]${name}\\(`).test(source) ? `import ${name}` : whole,
      )
      .replace(/(?<!["'`])\bimport\.meta\b/g, () => meta)
      .replace(MAIN_GUARD, (_, left, right) => `${(left ?? right) === "!" ? "!" : ""}${meta}.main`);
    const places = Object.entries({ __filename: path, __dirname: posix.dirname(path) }).filter(
      ([name]) => text.includes(name) && !new RegExp(`\\b${name}\\s*(?:=(?!=)|\\}\\s*(?:=|from))`).test(text),
    );
    const prelude = places.map(([name, value]) => `var ${name} = ${JSON.stringify(value)};`);
    if (index === this.entry && this.declared) prelude.push(declaration(this.declared));
    return withPrelude(text, prelude.join(""));
  }
}
