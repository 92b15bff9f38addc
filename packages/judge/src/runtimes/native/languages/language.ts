import type { Fault, Prepared } from "../../runtime.ts";
import type { Toolchain } from "../toolchain.ts";
import type { Workshop } from "../workshop.ts";

export type NativeLanguage = {
  /** Finds the toolchain on PATH. It throws an error that names what is missing. */
  find(): Promise<Toolchain>;
  build(shop: Workshop, options: BuildOptions): Promise<Prepared["start"] | Fault>;
};

export type BuildOptions = { declared?: string; packages?: string };
