/** What a language needs in order to build and run one solution. */
import { posix } from "node:path";
import { shortened } from "@orecart/messages";
import { type Files, unpack } from "../confine/archive.ts";
import { runConfined } from "../confine/confined.ts";
import type { Confinement } from "../confine/launch.ts";
import type { Toolchain } from "../confine/toolchain.ts";
import { inputRuleFor, NO_INPUT_RULE } from "../input-rule.ts";
import type { SourceFile } from "../program/program.ts";
import { type Fault, INPUT_PATH, type Prepared, type Setup } from "../runtime.ts";
import { faultOfExcess, LONGEST_MESSAGE, type Locate } from "./faults.ts";
import type { ScratchLayout } from "./layout.ts";
import { COMPILING, DISK, type NativeLimits } from "./limits.ts";
import { Sandbox, type Spares } from "./sandbox.ts";

export type NativeLanguage<Tools extends Toolchain = Toolchain> = {
  /** Finds the toolchain on PATH. It throws an error that names what is missing. */
  find(isForContest?: boolean): Promise<Tools>;
  build(workspace: Workspace<Tools>, options: BuildOptions): Promise<Prepared | Fault>;
  /** A right program that prints the sum of the two numbers in a file. */
  canary: SourceFile;
};

export type BuildOptions = { declared?: string; packages?: string };

export type Compilation = {
  /** These are run in turn, in the scratch folder. */
  commands: string[][];
  files: Files;
  /** The file or folder that they make. */
  product: string;
  env?: Record<string, string>;
  /** What the compiler may read besides its toolchain. */
  visible?: string[];
  /** Matches the first error in what the compiler prints, as opposed to a warning or a note. */
  error?: RegExp;
  locate?: Locate;
};

/** Matches a compiler's message that begins with a file and a line. */
const DIAGNOSTIC = /^(.+?):(\d+):(?:\d+:)? +(.*)/gm;
/** Matches an error of most compilers and linkers. */
const ERROR = /\berror(?:\[\w+\])?: .*|\bundefined (?:reference|symbol).*/;

/** The files in the scratch folder that are a case's standard input and, under a plain launcher, its output. */
const STDIN_PATH = "stdin";
export const STDOUT_PATH = "stdout";
export const QUICK_CALLS_PATH = "quick-calls";

/** What is started in a sandbox. */
type Started = {
  command: string[];
  files: Files;
  env?: Record<string, string>;
  printsToFile?: boolean;
  takesBatches?: boolean;
  ownMemory?: number;
};

/** Quotes a word for the shell. */
export const quoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

export class Workspace<Tools extends Toolchain = Toolchain> {
  constructor(
    private readonly confinement: Confinement,
    readonly limits: NativeLimits,
    readonly toolchain: Tools,
    readonly layout: ScratchLayout,
    readonly spares: Spares,
  ) {}

  /** Compiles in a sandbox of its own, and returns the files of the product. */
  async compile(compilation: Compilation): Promise<{ made: Files } | Fault> {
    const { commands, files, product, env, visible = [] } = compilation;
    const steps = [...commands.map((words) => `${words.map(quoted).join(" ")} >&2`), `tar -cf - ${product}`];
    const launch = {
      command: ["sh", "-c", steps.join(" && ")],
      files,
      visible: [...this.toolchain.visible, ...visible],
      env: { ...this.toolchain.env, ...env },
    };
    const turn = await runConfined(
      this.confinement,
      { ...launch, ...COMPILING, mostOutput: COMPILING.disk },
      COMPILING,
    );
    if ("excess" in turn) {
      const { message } = faultOfExcess(turn.excess, COMPILING);
      return {
        kind: "compile-error",
        message: `the compiler was stopped: ${message.replace(/ \(--.*/, "")}`,
      };
    }
    return "exit" in turn && turn.exit === 0
      ? { made: await unpack(turn.stdout) }
      : this.#compileError(turn.stderr, compilation);
  }

  /** The files that are written anew for a case, by their paths in the scratch folder. */
  filesOfCase(
    { input, stdin, files = {} }: Setup,
    { printsToFile, takesBatches }: Started,
  ): Record<string, string | Buffer> {
    const asFile = this.limits.contest ? {} : { [INPUT_PATH]: input };
    const placed = Object.entries({ ...asFile, ...files }).map(([path, content]) => [
      posix.join(this.layout.folder, path),
      content,
    ]);
    return {
      [STDIN_PATH]: stdin ?? input,
      ...(printsToFile && { [STDOUT_PATH]: "" }),
      ...(takesBatches && { [QUICK_CALLS_PATH]: "" }),
      ...asFile,
      ...Object.fromEntries(placed),
    };
  }

  /** Starts a harness in the entry's folder, for cases like this one. */
  openSandbox(started: Started, setup: Setup): Promise<Sandbox> {
    const { command, files, env, ownMemory = 0 } = started;
    const { layout, limits, toolchain } = this;
    const size = Object.values(files).reduce((sum, { length }) => sum + length, 0);
    const code = layout.program.files.map(({ text }) => text);
    const launch = {
      command,
      files: { ...layout.files(setup.own), ...files },
      folder: layout.folder,
      stdin: layout.relativePath(STDIN_PATH),
      visible: toolchain.visible,
      env: {
        ...toolchain.env,
        ...env,
        ...(limits.isOnlineJudge && { ONLINE_JUDGE: "1" }),
        // Lines are flushed as at a terminal, or an answer would be lost with a program that is stopped after it.
        ...(limits.contest
          ? NO_INPUT_RULE
          : {
              ...inputRuleFor(toolchain.visible, code),
              ORECART_FLUSHES_LINES: "1",
              ORECART_SKIPS_SLEEP: "1",
            }),
      },
      memory: limits.memory + ownMemory,
      reserves: toolchain.reserves,
      disk: DISK + size + (limits.contest?.disk ?? 0),
      keptOutput: limits.contest?.output,
    };
    return Sandbox.open(this.confinement, launch, Object.keys(this.filesOfCase(setup, started)));
  }

  /**
   * Returns the compiler's first error. An error inside a library's header is reported at the learner's line that
   * led there.
   */
  #compileError(stderr: string, { error: pattern = ERROR, locate = this.layout.lineAt }: Compilation): Fault {
    const error = pattern.exec(stderr);
    const upTo = stderr.slice(0, error ? error.index + error[0].length : 0);
    const at = [...upTo.matchAll(DIAGNOSTIC)]
      .map(([, path, line]) => locate(path, Number(line)))
      .findLast(Boolean);
    return { kind: "compile-error", message: shortened(error?.[0] ?? stderr.trim(), LONGEST_MESSAGE), at };
  }
}
