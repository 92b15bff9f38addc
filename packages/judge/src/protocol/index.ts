export { type Channel, returnedPart, statementOf } from "./channel.ts";
export { diagnose } from "./diagnose.ts";
export { claimIn } from "./labels.ts";
export { learn } from "./learn.ts";
export { holdsText, PlaceIndex } from "./places.ts";
export { callOf } from "./protocol.ts";
export { answerSizesOf, Runner } from "./runner.ts";
