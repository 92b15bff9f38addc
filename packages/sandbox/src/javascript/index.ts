export { consoleOf } from "./console.ts";
export { functionsOf } from "./functions.ts";
export { withPrelude } from "./prelude.ts";
export { plain, show, whole } from "./show.ts";
export { describeSyntaxError } from "./syntax-error.ts";
export { clearTimers, fireNextTimer, timers } from "./timers.ts";
