import { ask } from "./bridge.ts";

/** Just enough of `URL` to name a file beside a module. The host does the parsing. */
export class URL {
  declare readonly href: string;
  declare readonly pathname: string;

  constructor(url: unknown, base?: unknown) {
    Object.assign(this, ask<object>("url", String(url), String(base ?? url)));
  }

  toString(): string {
    return this.href;
  }
}

export const fileURLToPath = (url: unknown): string => decodeURIComponent(new URL(url).pathname);
export const pathToFileURL = (name: string): URL => new URL(`file://${ask("resolve", name)}`);
