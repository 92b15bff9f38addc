export { printable, spellOut, visible } from "@orecart/core/internal";
export * from "./flags.ts";
export * from "./listed.ts";
export * from "./numbers.ts";
export * from "./run-error.ts";
export * from "./shortened.ts";
export * from "./sizes.ts";
