import { grouped } from "@orecart/messages";

const NOTES = {
  names: [
    "name is",
    "names are",
    "not UTF-8, and may be shown wrongly; try --name-encoding, such as shift_jis or cp866",
  ],
  strayBytes: ["archive has", "archives have", "stray bytes at the end, which were ignored"],
  unended: ["tar has", "tars have", "no end marker, and may have been cut short between two members"],
};

/** What the listing has passed over, and how far it has come. */
export class Tally {
  readonly skipped = { system: 0, filtered: 0, output: 0 };
  /** How often the listing met each thing that the summary warns of. */
  readonly warnings = { names: 0, strayBytes: 0, unended: 0 };
  /** The symbolic links that were followed. Whoever needs them removes them from this list. */
  readonly links: (string | Buffer)[] = [];
  /** With `markFolders`, the folders that hold a `.git`, which is itself skipped. Each ends in a slash. */
  readonly repositories = new Set<string>();
  readonly #levels: { done: number; total: number }[] = [];

  /** Begins a folder or archive of `total` parts. The caller advances `done`, and ends with `leave`. */
  enter(total: number): { done: number } {
    const progress = { done: 0, total };
    this.#levels.push(progress);
    return progress;
  }

  leave(): void {
    this.#levels.pop();
  }

  /** What was skipped, in words. Empty if nothing was. */
  describe(): string {
    const { system, filtered, output } = this.skipped;
    const reasons = {
      [system === 1 ? "system file or folder" : "system files or folders"]: system,
      "left out by --include, --exclude or .orecartignore": filtered,
      "of this run's own files": output,
    };
    return Object.entries(reasons)
      .flatMap(([reason, count]) => (count > 0 ? [`${grouped(count)} ${reason}`] : []))
      .join(", ");
  }

  /** The warnings for the summary, with one sentence for each kind that was met. */
  notes(): string[] {
    return Object.entries(this.warnings).flatMap(([kind, count]) => {
      const [one, many, rest] = NOTES[kind as keyof typeof NOTES];
      return count === 0 ? [] : [`${grouped(count)} ${count === 1 ? one : many} ${rest}`];
    });
  }

  /** A rough share of the input listed so far, since the whole is not known until it is read. */
  get fraction(): number {
    return this.#levels.reduceRight(
      (inner, { done, total }) => Math.min(1, (done + inner) / (total || 1)),
      0,
    );
  }
}
