export { printable, spellOut, visible } from "@orecart/core/internal";
export { commonMessage, kindOfMessage } from "./kinds.ts";
export * from "./run-error.ts";
export * from "./text.ts";
export * from "./units.ts";
