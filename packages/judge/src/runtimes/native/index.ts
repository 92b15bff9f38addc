export { findConfinement, NoSandbox } from "./confine/find-confinement.ts";
export type { Confinement } from "./confine/launch.ts";
export { NATIVE_MEMORY, type NativeLimits } from "./limits.ts";
export { type NativeOptions, nativeRuntime } from "./native-runtime.ts";
