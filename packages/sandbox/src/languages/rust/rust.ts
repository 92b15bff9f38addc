import { join } from "node:path";
import type { Files } from "../../confine/archive.ts";
import { ask, commandOf, within } from "../../confine/toolchain.ts";
import { binary, PROGRAM } from "../../native/launcher.ts";
import type { ScratchLayout } from "../../native/layout.ts";
import { finished } from "../../native/sessions.ts";
import type { NativeLanguage, Workspace } from "../../native/workspace.ts";
import { type Fault, INPUT_PATH } from "../../runtime.ts";
import { C, C_HARNESS } from "../c/c.ts";
import CANARY from "./canary.rs?raw";
import { includesFiles, includingInput, readingWhenRun } from "./rust-includes.ts";
import { asFunctions, partsOf, withMain } from "./rust-parts.ts";

/** Compiling for one input counts as this share of the work limit, so that shrinking such a program soon stops. */
const RECOMPILING_WORK = 1 / 20;

export const RUST: NativeLanguage = {
  canary: { path: "canary.rs", text: CANARY },

  async find() {
    const [sysroot] = await ask(commandOf("rustc"), "--print", "sysroot");
    const linker = await C.find();
    return {
      program: join(sysroot, "bin/rustc"),
      visible: [...within(sysroot, "bin", "lib"), ...linker.visible],
      env: { ...linker.env, CC: linker.program },
    };
  },

  async build(workspace) {
    const { entry } = workspace.layout;
    const sources = workspace.layout.files(/\.rs$/i);
    const parts = partsOf(sources[entry]);
    if (parts.length > 0) sources[entry] = withMain(sources[entry], parts);
    const preparedOf = ({ made }: { made: Files }) =>
      parts.length > 0 ? asFunctions(binary(workspace, made), parts) : binary(workspace, made);

    const program = await compile(workspace, readingWhenRun(sources));
    if (!("kind" in program)) return preparedOf(program);
    if (!includesFiles(sources)) return program;

    const forInput = (input: string) =>
      compile(workspace, { ...includingInput(sources), [INPUT_PATH]: input });
    const probe = await forInput("");
    // E0080 is a panic while evaluating a constant, which the empty input may have caused.
    if ("kind" in probe && !probe.message.includes("E0080")) return probe;
    return {
      async start(setup, work) {
        const program = await forInput(String(setup.input));
        if ("kind" in program) return finished({ output: "", work: RECOMPILING_WORK, fault: program });
        const prepared = preparedOf(program);
        const session = await prepared.start(setup, work);
        return {
          started: { ...session.started, work: session.started.work + RECOMPILING_WORK },
          functions: session.functions,
          call: (call, work) => session.call(call, work),
          async close() {
            await session.close();
            await prepared.dispose();
          },
        };
      },
      dispose() {},
    };
  },
};

/**
 * Compiles with rustc, because Cargo would fetch crates. The manifest is read only for the edition and the
 * package's library.
 */
async function compile(
  workspace: Workspace,
  files: Record<string, string>,
): Promise<{ made: Files } | Fault> {
  const { toolchain, layout } = workspace;
  const { folder, name, edition, text } = packageOf(layout);
  const rustc = [
    [toolchain.program, "--edition", edition, "--error-format=short", "--cap-lints=allow"],
    ["-Copt-level=2", "-Ccodegen-units=1", "-Cstrip=symbols", `-Clinker=${toolchain.env?.CC}`],
  ].flat();
  const library = `${folder}/src/lib.rs`;
  const usesLibrary =
    library in files && library !== layout.entry && files[layout.entry].includes(`${name}::`);
  const commands = [
    ...(usesLibrary
      ? [[...rustc, "--crate-type=rlib", "--crate-name", name, library, "-o", "libown.rlib"]]
      : []),
    [
      [
        ...rustc,
        "--crate-name=solution_program",
        ...["harness.c", ...C_HARNESS.linking].map((each) => `-Clink-arg=${each}`),
      ],
      usesLibrary ? ["--extern", `${name}=libown.rlib`] : [],
      [layout.entry, "-o", PROGRAM],
    ].flat(),
  ];
  // The variable lets a stable compiler take a solution that was written for a nightly one.
  const env = { RUSTC_BOOTSTRAP: "1", CARGO_MANIFEST_DIR: ".", CARGO_PKG_NAME: name };
  const program = await workspace.compile({
    commands,
    files: { ...files, ...C_HARNESS.files },
    product: PROGRAM,
    env,
  });
  if (!("kind" in program)) return program;
  const [, crate] = /E04(?:32|33|63)\].*?`(\w+)/.exec(program.message) ?? [];
  if (!crate || !new RegExp(`^${crate.replaceAll("_", "[-_]")}\\b`, "m").test(text)) return program;
  return { ...program, message: `needs the crate ${crate}; the judge has only Rust's standard library` };
}

function packageOf(layout: ScratchLayout) {
  const all = layout.files(/\/Cargo\.toml$/);
  const folders = layout.ancestors.filter((folder) => `${folder}/Cargo.toml` in all);
  const text = folders.map((folder) => all[`${folder}/Cargo.toml`]).join("\n");
  const [, name = "solution"] =
    /^\[lib\][^[]*?^name\s*=\s*"([\w-]+)"/m.exec(text) ?? /^name\s*=\s*"([\w-]+)"/m.exec(text) ?? [];
  const [, edition = "2021"] = /^edition\s*=\s*"(\d{4})"/m.exec(text) ?? [];
  return { folder: folders[0] ?? layout.ancestors.at(-1), name: name.replaceAll("-", "_"), edition, text };
}
