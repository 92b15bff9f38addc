import { C, CPP } from "./c.ts";
import type { NativeLanguage } from "./language.ts";
import { NODE } from "./node.ts";
import { PYTHON } from "./python.ts";
import { RUST } from "./rust.ts";

/** By the names in candidates/languages.ts, which knows their files. */
export const NATIVE_LANGUAGES: Readonly<Record<string, NativeLanguage | undefined>> = {
  JavaScript: NODE,
  Python: PYTHON,
  Rust: RUST,
  C,
  "C++": CPP,
};
