export { quickJsRuntime } from "./quickjs-runtime.ts";
