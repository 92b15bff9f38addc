export { DEFAULT_LIMITS, type Limits } from "./limits.ts";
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
