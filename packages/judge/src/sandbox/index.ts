export { type Compiled, compile } from "./compile.ts";
export { Sandbox } from "./sandbox.ts";
