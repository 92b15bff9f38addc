/**
 * A folder's names, in order. V8 lets garbage grow to several times the live heap, so a million names kept as
 * strings would cost over 200 MB. They are kept as sorted runs of bytes instead, and merged as they are taken.
 */

/** This ends each name in a run, since no file name can contain it. */
const END = "/";

export class SortedNames {
  readonly #runs: Buffer[] = [];
  #latest: string[] = [];

  constructor(readonly runLength = 1 << 17) {}

  get count(): number {
    return this.#runs.length * this.runLength + this.#latest.length;
  }

  add(name: string): void {
    this.#latest.push(name);
    if (this.#latest.length < this.runLength) return;
    this.#runs.push(Buffer.from(this.#latest.sort().join(END) + END));
    this.#latest = [];
  }

  [Symbol.iterator](): Iterator<string> {
    const latest = this.#latest.sort().values();
    return this.#runs.length === 0 ? latest : merge([...this.#runs.map(namesIn), latest]);
  }
}

function* namesIn(run: Buffer): Generator<string> {
  for (let start = 0, end = 0; start < run.length; start = end + 1) {
    end = run.indexOf(END.charCodeAt(0), start);
    yield run.toString("utf8", start, end);
  }
}

function* merge(runs: Iterator<string>[]): Generator<string> {
  const heads: (string | undefined)[] = runs.map((run) => run.next().value);
  for (;;) {
    let least: string | undefined;
    for (const head of heads) if (head !== undefined && (least === undefined || head < least)) least = head;
    if (least === undefined) return;
    const index = heads.indexOf(least);
    heads[index] = runs[index].next().value;
    yield least;
  }
}
