/** What a language needs in order to build and run one solution. */
import { shortened } from "@orecart/messages";
import { Printed } from "../printed.ts";
import { type Fault, INPUT_PATH, type Prepared, type Ran, type Setup } from "../runtime.ts";
import { Confined, runConfined } from "./confine/confined.ts";
import type { Confinement, Files } from "./confine/launch.ts";
import { faultOfExcess, faultOfExit, LONGEST_MESSAGE } from "./faults.ts";
import type { ScratchLayout } from "./layout.ts";
import { budgetFor, COMPILING, DISK, type NativeLimits, START_SECONDS, secondsFor } from "./limits.ts";
import type { Toolchain } from "./toolchain.ts";

export type NativeLanguage = {
  /** Finds the toolchain on PATH. It throws an error that names what is missing. */
  find(): Promise<Toolchain>;
  build(workspace: Workspace, options: BuildOptions): Promise<Prepared["start"] | Fault>;
};

export type BuildOptions = { declared?: string; packages?: string };

/** A solution's running process. A turn that gives no `reply` means that the process has ended. */
export type Running = {
  turn(work: number, request?: string): Promise<Ran & { reply?: string }>;
  stop(): Promise<void>;
};

/** Matches a compiler's message that begins with a file and a line. */
const DIAGNOSTIC = /^(.+?):(\d+):(?:\d+:)? +(.*)/gm;
/** Matches a compiler's or a linker's error, as opposed to a warning or a note. */
const ERROR = /\berror(?:\[\w+\])?: .*|\bundefined (?:reference|symbol).*/;

export class Workspace {
  constructor(
    private readonly confinement: Confinement,
    readonly limits: NativeLimits,
    readonly toolchain: Toolchain,
    readonly layout: ScratchLayout,
  ) {}

  /** Runs each command in the scratch folder, and gives the file `program` that they make. */
  async compile(commands: string[][], files: Files, env = {}): Promise<Buffer | Fault> {
    const quoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;
    const script = [...commands.map((words) => `${words.map(quoted).join(" ")} >&2`), "cat program"].join(
      " && ",
    );
    const { visible } = this.toolchain;
    const launch = { command: ["sh", "-c", script], files, visible, env: { ...this.toolchain.env, ...env } };
    const turn = await runConfined(this.confinement, { ...launch, ...COMPILING }, COMPILING);
    if ("excess" in turn) {
      const { message } = faultOfExcess(turn.excess, COMPILING);
      return {
        kind: "compile-error",
        message: `the compiler was stopped: ${message.replace(/ \(--.*/, "")}`,
      };
    }
    return "exit" in turn && turn.exit === 0 ? turn.stdout : this.#compileError(turn.stderr);
  }

  /** Starts a command in the entry's folder, with the input and the learner's own data beside `files`. */
  run(command: string[], files: Files, setup: Setup, replies = false): Running {
    const { layout, limits, toolchain } = this;
    const input = { [INPUT_PATH]: setup.input, [`${layout.folder}/${INPUT_PATH}`]: setup.input };
    const confined = new Confined(this.confinement, {
      command,
      files: { ...layout.files(setup.own), ...files, ...input },
      folder: layout.folder,
      stdin: INPUT_PATH,
      visible: toolchain.visible,
      env: toolchain.env,
      memory: limits.memory,
      disk: DISK,
      replies,
    });
    return {
      stop: () => confined.stop(),
      async turn(work, request) {
        const seconds = secondsFor(limits, Math.max(setup.input.length, request?.length ?? 0));
        const most = { seconds, memory: limits.memory };
        const turn = await confined.turn(budgetFor(seconds, work), request);
        const counted = Math.max(0, turn.seconds - (request === undefined ? START_SECONDS : 0));
        const printed = new Printed(setup.output, setup.readsOutput);
        printed.add(turn.stdout.toString());
        const ran = { output: printed.text, work: counted / seconds };
        if ("reply" in turn) return { ...ran, reply: turn.reply };
        if ("excess" in turn)
          return { ...ran, work: Math.max(ran.work, work), fault: faultOfExcess(turn.excess, most) };
        return turn.exit === 0 ? ran : { ...ran, fault: faultOfExit(turn.exit, turn.stderr, layout, most) };
      },
    };
  }

  /**
   * Returns the compiler's first error. An error inside a library's header is reported at the learner's line that
   * led there.
   */
  #compileError(stderr: string): Fault {
    const error = ERROR.exec(stderr);
    const upTo = stderr.slice(0, error ? error.index + error[0].length : 0);
    const at = [...upTo.matchAll(DIAGNOSTIC)]
      .map(([, path, line]) => this.layout.lineAt(path, line))
      .findLast(Boolean);
    return { kind: "compile-error", message: shortened(error?.[0] ?? stderr.trim(), LONGEST_MESSAGE), at };
  }
}
