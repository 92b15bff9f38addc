/**
 * What a call has printed, up to a cap. The start is always kept. With `keepsEnd` the end is kept too, for output
 * from which answers are read.
 */
export class Printed {
  #head = "";
  #tail = "";
  #isCut = false;

  constructor(
    readonly cap: number,
    readonly keepsEnd = false,
  ) {}

  add(text: string): void {
    const room = this.cap - this.#head.length;
    this.#head += text.slice(0, room);
    if (text.length <= room) return;
    if (this.keepsEnd) this.#tail += text.slice(Math.max(room, text.length - this.cap));
    this.#isCut ||= !this.keepsEnd || this.#tail.length >= this.cap;
    if (this.#tail.length > 2 * this.cap) this.#tail = this.#tail.slice(-this.cap);
  }

  get text(): string {
    if (!this.#isCut) return this.#head + this.#tail;
    return this.keepsEnd ? `${this.#head}…\n…${this.#tail}` : `${this.#head}… (the rest was dropped)\n`;
  }
}
