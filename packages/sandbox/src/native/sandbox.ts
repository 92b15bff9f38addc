/**
 * One solution's sandbox, in which its harness serves case after case. The harness is not trusted to clean up: between
 * cases the judge looks from outside, and a sandbox in which any process or file differs is never used again.
 */
import {
  closeSync,
  constants,
  fstatSync,
  ftruncateSync,
  lstatSync,
  openSync,
  readSync,
  writeSync,
} from "node:fs";
import { posix } from "node:path";
import { Confined, type Options, type TimeBudget, type Turn } from "../confine/confined.ts";
import type { Confinement, Launch } from "../confine/launch.ts";
import { processIdsOf, unlessGone } from "../confine/usage.ts";
import { STARTING } from "./limits.ts";

export class Sandbox {
  readonly #confined: Confined;
  /** The files that are written anew for each case. They are opened before any of the solution's code has run, so none is a link. */
  readonly #inputs = new Map<string, number>();
  #asNew = "";
  readonly #paths: string[];

  private constructor(
    confinement: Confinement,
    wanted: Launch & Options,
    private readonly inputPaths: readonly string[],
  ) {
    const files = { ...wanted.files, ...Object.fromEntries(inputPaths.map((path) => [path, ""])) };
    this.#paths = withFolders(Object.keys(files));
    this.#confined = new Confined(confinement, {
      ...wanted,
      files,
      replies: true,
      beforeStart: ({ scratch }) => {
        for (const path of new Set(inputPaths))
          this.#inputs.set(path, openSync(`${scratch}/${path}`, constants.O_RDWR));
      },
    });
  }

  /** Waits until the harness is ready. No code of the solution's has run by then, so it throws if that fails. */
  static async open(
    confinement: Confinement,
    wanted: Launch & Options,
    inputPaths: readonly string[],
  ): Promise<Sandbox> {
    const sandbox = new Sandbox(confinement, wanted, inputPaths);
    try {
      const turn = await sandbox.#confined.getReady(STARTING);
      if (!("reply" in turn)) throw new Error(`the harness did not start: ${turn.stderr.trim()}`);
      sandbox.#asNew = sandbox.#describe();
      return sandbox;
    } catch (error) {
      await sandbox.stop();
      throw error;
    }
  }

  get isAsNew(): boolean {
    return this.#confined.isAlive && this.#describe() === this.#asNew;
  }

  /** `path` is one of those that it was opened with. */
  write(path: string, content: string | Buffer): void {
    const file = this.#inputs.get(path) as number;
    const bytes = typeof content === "string" ? Buffer.from(content) : content;
    ftruncateSync(file);
    for (let done = 0; done < bytes.length; ) done += writeSync(file, bytes, done, bytes.length - done, done);
  }

  /** Returns at most the first `most` bytes of such a file. */
  read(path: string, most: number): Buffer {
    const file = this.#inputs.get(path) as number;
    const bytes = Buffer.allocUnsafe(Math.min(most, fstatSync(file).size));
    return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, 0));
  }

  turn(budget: TimeBudget, request: string): Promise<Turn> {
    return this.#confined.turn(budget, request);
  }

  async stop(): Promise<void> {
    await this.#confined.stop();
    for (const file of this.#inputs.values()) closeSync(file);
    this.#inputs.clear();
  }

  /** A folder's times and size change when anything is added to it, so only what was unpacked need be looked at. */
  #describe(): string {
    const { processes } = this.#confined;
    const files = this.#paths.map((path) => {
      const stats = unlessGone(() => lstatSync(`${processes.scratch}/${path}`));
      const identity = `${stats?.ino} ${stats?.mode} ${stats?.nlink}`;
      return this.inputPaths.includes(path)
        ? identity
        : `${identity} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
    });
    return [...processIdsOf(processes), ...files].join();
  }
}

function withFolders(files: string[]): string[] {
  const paths = new Set(files);
  for (const path of paths) paths.add(posix.dirname(path));
  return [...paths];
}

/** A solution may be made of a file for each part, which are then run in turn. */
const MOST_SPARES = 3;

/** The sandboxes that wait for their solution's next case. A learner may have sixty files, so only a few are kept. */
export class Spares {
  readonly #waiting: { owner: object; key: string; sandbox: Sandbox; reset?(): Promise<unknown> }[] = [];

  async take(owner: object, key: string): Promise<Sandbox | undefined> {
    const at = this.#waiting.findIndex((spare) => spare.owner === owner && spare.key === key);
    if (at < 0) return undefined;
    const [{ sandbox, reset }] = this.#waiting.splice(at, 1);
    await reset?.();
    if (!reset || sandbox.isAsNew) return sandbox;
    await sandbox.stop();
    return undefined;
  }

  /** `reset` ends the sandbox's last case, if that has yet to be done. */
  async keep(owner: object, key: string, sandbox: Sandbox, reset?: () => Promise<unknown>): Promise<void> {
    this.#waiting.push({ owner, key, sandbox, reset });
    if (this.#waiting.length > MOST_SPARES) await this.#waiting.shift()?.sandbox.stop();
  }

  async stopAll(owner: object): Promise<void> {
    const own = this.#waiting.filter((spare) => spare.owner === owner);
    for (const spare of own) this.#waiting.splice(this.#waiting.indexOf(spare), 1);
    await Promise.all(own.map(({ sandbox }) => sandbox.stop()));
  }
}
