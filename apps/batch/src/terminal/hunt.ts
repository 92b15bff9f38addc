import { counted, duration, grouped, RunError } from "@orecart/messages";
import { workerFile, writeWhole } from "@orecart/pipeline";
import { type Find, roundSeeds } from "@orecart/puzzles/cart/hunt";
import { Piscina } from "piscina";
import type { HuntOptions } from "../options/other-commands.ts";
import type { HuntTask } from "./hunt.worker.ts";
import { say } from "./print.ts";
import { elapsed, showProgress } from "./progress.ts";

/** How long a hunt lasts when neither --seconds nor --rounds is given. */
const DEFAULT_SECONDS = 30;

type Best = Find & { seed: number; index: number; isWhole: boolean };

/** Runs independent rounds on every worker until the time or the rounds are used up. */
export async function hunt(flags: HuntOptions): Promise<void> {
  const { goal, height, width, quiet, rounds = Infinity } = flags;
  const seconds = flags.seconds ?? (flags.rounds === undefined ? DEFAULT_SECONDS : Infinity);
  const workers = Math.min(flags.workers, rounds);
  const pool = new Piscina<HuntTask, Find>({
    ...workerFile(new URL("./hunt.worker.js", import.meta.url)),
    minThreads: workers,
    maxThreads: workers,
  });
  const over = new Int32Array(new SharedArrayBuffer(4));
  const isOver = () => Atomics.load(over, 0) === 1;
  const end = () => Atomics.store(over, 0, 1);
  const timer = seconds === Infinity ? undefined : setTimeout(end, seconds * 1000);
  process.once("SIGINT", end);

  const seeds = roundSeeds(flags.seed);
  const describe = ({ length }: Find) =>
    goal === "exit" ? `${grouped(length)} steps before leaving` : `a loop of ${grouped(length)} steps`;
  let best = undefined as Best | undefined;
  let begun = 0;
  let done = 0;
  const startBar = () =>
    showProgress(
      () => ({ done, total: done > 0 ? Math.min(rounds, (done * seconds) / elapsed()) : undefined }),
      !quiet,
    );
  let bar = startBar();

  async function work(): Promise<void> {
    while (begun < rounds && !isOver()) {
      const index = begun++;
      const seed = seeds.next().value;
      const find = await pool.run({ round: { goal, seed, height, width }, over });
      done++;
      const gain = find.length - (best?.length ?? 0);
      // A tie goes to the earlier round, whichever finished first.
      if (gain > 0 || (gain === 0 && best && index < best.index))
        best = { ...find, seed, index, isWhole: !isOver() };
      if (gain <= 0 || quiet) continue;
      bar.stop();
      say(`${duration(elapsed() * 1e9).padEnd(10)}${describe(find)}`);
      bar = startBar();
    }
  }

  try {
    await new Promise((resolve, reject) => {
      pool.on("error", reject);
      Promise.all(Array.from({ length: workers }, work)).then(resolve, reject);
    });
  } finally {
    end();
    bar.stop();
    clearTimeout(timer);
    process.off("SIGINT", end);
    await pool.destroy();
  }

  if (!best)
    throw new RunError(
      "bad-option",
      `found no ${height} × ${width} floor on which the cart ${goal === "exit" ? "takes a step and leaves" : "loops"}`,
    );
  writeWhole(undefined, `${best.rows.join("\n")}\n`);
  if (quiet) return;
  const shape = height * width === 144 ? "" : ` --height ${height} --width ${width}`;
  say(
    `best      ${describe(best)}, from ${counted(done, "round")} in ${duration(elapsed() * 1e9)}`,
    ...(best.isWhole ? [`again     orecart hunt --goal ${goal}${shape} --seed ${best.seed} --rounds 1`] : []),
  );
}
