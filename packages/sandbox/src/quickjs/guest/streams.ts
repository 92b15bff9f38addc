/** Streams and `readline`, over text that is all there from the start. */
import { Buffer } from "buffer/";
import { EventEmitter } from "events/";
import { timers } from "../../javascript/timers.ts";
import { print, printError } from "./bridge.ts";

export class TextStream extends EventEmitter {
  readonly fd = 0;
  #isStarted = false;
  #isTaken = false;

  constructor(
    readonly text: () => string,
    private encoding?: string,
  ) {
    super();
    this.on("newListener", (event) => ["data", "readable", "end"].includes(event) && this.resume());
  }

  setEncoding(encoding: string) {
    this.encoding = encoding;
    return this;
  }

  read(): string | Buffer | null {
    if (this.#isTaken) return null;
    this.#isTaken = true;
    return this.encoding ? this.text() : Buffer.from(this.text());
  }

  resume() {
    if (this.#isStarted) return this;
    this.#isStarted = true;
    timers.setImmediate(() => {
      if (!this.emit("readable") && this.listenerCount("data") > 0) this.emit("data", this.read());
      this.emit("end");
      this.emit("close");
    });
    return this;
  }

  pause = () => this;
  close = () => this;
  destroy = () => this;

  async *[Symbol.asyncIterator]() {
    yield this.read();
  }
}

const outputStream = (fd: number, put: (text: string) => void) =>
  Object.assign(new EventEmitter(), {
    fd,
    isTTY: false,
    columns: 80,
    write(chunk: unknown, ...rest: unknown[]) {
      put(typeof chunk === "string" ? chunk : Buffer.from(chunk as Uint8Array).toString());
      const done = rest.at(-1);
      if (typeof done === "function") queueMicrotask(() => done());
      return true;
    },
    end() {},
    clearLine() {},
    cursorTo() {},
    moveCursor() {},
  });

export const stdout = outputStream(1, print);
export const stderr = outputStream(2, printError);

export class Lines extends EventEmitter {
  readonly #lines: string[];
  readonly #asked: ((line: string) => void)[] = [];
  #isClosed = false;

  constructor(input: TextStream) {
    super();
    this.#lines = input.text().split(/\r\n?|\n/);
    if (this.#lines.at(-1) === "") this.#lines.pop();
    timers.setImmediate(() => this.#giveFrom(0));
  }

  #giveFrom(index: number): void {
    for (let at = index; at < this.#lines.length && !this.#isClosed; at++) {
      const answer = this.#asked.shift();
      if (answer) {
        answer(this.#lines[at]);
        // The next question may wait on a promise.
        timers.setImmediate(() => this.#giveFrom(at + 1));
        return;
      }
      this.emit("line", this.#lines[at]);
    }
    this.close();
  }

  question(prompt: string, answer?: (line: string) => void) {
    print(prompt);
    return answer ? void this.#asked.push(answer) : new Promise((done) => this.#asked.push(done));
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("close");
  }

  prompt() {}
  setPrompt() {}

  [Symbol.asyncIterator]() {
    const lines = this.#lines.values();
    const iterator = { next: async () => lines.next(), [Symbol.asyncIterator]: () => iterator };
    return iterator;
  }
}

export const readline = {
  createInterface: (options: TextStream | { input: TextStream }) =>
    new Lines("input" in options ? options.input : options),
  clearLine() {},
  cursorTo() {},
  moveCursor() {},
};
