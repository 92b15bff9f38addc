import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const BUILT_CLI = fileURLToPath(new URL("../../../apps/batch/dist/cli.js", import.meta.url));

// Either would add the same fixed cost to both sides, and flatter the ratio to `node -e 0`.
const { NODE_OPTIONS, NODE_EXTRA_CA_CERTS, ...ENVIRONMENT } = process.env;

const REPORT_PEAK = fileURLToPath(new URL("../report-peak.cjs", import.meta.url));

type Stdout = "ignore" | "pipe";

/** `time` is in nanoseconds, and `bytes` is the most that was resident, workers included. */
type Watched = { time: number; bytes: number; mainShare: number; printed: string };

/** Runs whole processes in one folder, with their output thrown away unless it is asked for. */
export class Processes {
  constructor(
    readonly cli: string,
    readonly folder: string,
  ) {}

  /** In nanoseconds. */
  time(command: string, args: string[], statuses = [0]): number {
    const began = performance.now();
    this.#run(command, args, statuses);
    return (performance.now() - began) * 1e6;
  }

  score(args: string[], statuses?: number[]): number {
    return this.time(process.execPath, [this.cli, "score", ...args], statuses);
  }

  /** One run of `orecart`, whose standard input may be `piped` from a file. */
  watch(args: string[], stdout: Stdout = "ignore", piped?: string): Watched {
    const began = performance.now();
    const command = [process.execPath, "--require", REPORT_PEAK, this.cli, ...args];
    const [program, ...rest] = piped ? ["sh", "-c", 'cat "$0" | "$@"', piped, ...command] : command;
    const { output } = this.#run(program, rest, [0], stdout);
    const [bytes, mainShare] = String(output[3]).split(" ").map(Number);
    return { time: (performance.now() - began) * 1e6, bytes, mainShare, printed: output[1] ?? "" };
  }

  peak(path: string): number {
    return this.watch(["score", path]).bytes;
  }

  /** The name of `count` generated floors in a folder, or in the container that `ending` names. */
  floors(count: number, ending = ""): string {
    const name = `floors-${count}${ending}`;
    if (!existsSync(join(this.folder, name))) {
      this.#run(
        process.execPath,
        [this.cli, "generate", "--count", String(count), "--out", `new-${name}`],
        [0],
      );
      renameSync(join(this.folder, `new-${name}`), join(this.folder, name));
    }
    return name;
  }

  write(folder: string, texts: string[], ending = ".txt"): string {
    mkdirSync(join(this.folder, folder), { recursive: true });
    for (const [index, text] of texts.entries())
      writeFileSync(join(this.folder, folder, `${index}${ending}`), text);
    return folder;
  }

  #run(command: string, args: string[], statuses: number[], stdout: Stdout = "ignore") {
    const result = spawnSync(command, args, {
      cwd: this.folder,
      env: ENVIRONMENT,
      stdio: ["ignore", stdout, "pipe", "pipe"],
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
    if (result.status !== null && statuses.includes(result.status)) return result;
    throw new Error(
      `${[command, ...args].join(" ")} failed: ${result.error?.message ?? result.stderr.trim()}`,
    );
  }
}
