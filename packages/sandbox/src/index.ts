export { DEFAULT_LIMITS, defaultSeconds, type Limits } from "./limits.ts";
export { Printed } from "./printed.ts";
export {
  type Call,
  type Callable,
  type Fault,
  type FaultCause,
  INPUT_PATH,
  isLimit,
  isStackOverflow,
  type Prepared,
  type Ran,
  type Runtime,
  type Session,
  type SourceLine,
} from "./runtime.ts";
