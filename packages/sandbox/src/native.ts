export { findConfinement, NoSandbox } from "./confine/find-confinement.ts";
export { NATIVE_MEMORY } from "./native/limits.ts";
export { type NativeOptions, nativeRuntime } from "./native-runtime.ts";
