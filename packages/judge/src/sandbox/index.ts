export { sandboxRuntime } from "./sandbox.ts";
