import { printable } from "@orecart/messages";
import type { BenchResult } from "@orecart/report/bench";
import { benchSections } from "@orecart/report/bench-summary";
import { toTerminal } from "@orecart/report/terminal";
import { SingleBar } from "cli-progress";
import colors from "picocolors";

export function warn(message: string): void {
  console.error(`warning: ${printable(message)}`);
}

export function printResult(result: BenchResult): void {
  process.stdout.write(toTerminal(benchSections(result), colors));
}

/** A bar on a terminal, and a line for each stage anywhere else. */
export class Progress {
  readonly #bar: SingleBar | undefined;
  #begun = 0;
  #stage = "";

  constructor(total: number) {
    if (!process.stderr.isTTY) return;
    this.#bar = new SingleBar({
      format: "{bar} {percentage}%  {eta_formatted} left  {label}",
      barsize: 24,
      barCompleteChar: "█",
      barIncompleteChar: "░",
      etaBuffer: total,
      // Otherwise Ctrl-C leaves the terminal without line wrap.
      linewrap: true,
      clearOnComplete: true,
    });
    this.#bar.start(total, 0, { label: "" });
  }

  advance(stage: string, workload: string): void {
    // A gate may take more rounds than were planned.
    this.#bar?.setTotal(Math.max(this.#bar.getTotal(), this.#begun + 1));
    this.#bar?.update(this.#begun++, { label: `${stage}: ${workload}` });
    if (!this.#bar && stage !== this.#stage) console.error(stage);
    this.#stage = stage;
  }

  stop(): void {
    this.#bar?.stop();
  }
}
