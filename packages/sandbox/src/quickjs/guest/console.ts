import { consoleOf } from "../../javascript/console.ts";
import { print, printError, state } from "./bridge.ts";

export const console = consoleOf({ print, printError, hasRoom: () => state.room >= 0 });
