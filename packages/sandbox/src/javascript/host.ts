/** What a bundled solution is given by whatever runs it. */
export type Host = {
  /** One of Node's modules, or a stand-in. */
  require(name: string): unknown;
  /** Throws an ImportError. */
  missing(message: string): never;
  /** A module that holds the input's text. Those of its exports that are named in `called` are functions. */
  input(...called: string[]): unknown;
  meta(path: string, isEntry: boolean): object;
  /** Offers the puzzle's function. `get` throws if there is none. */
  declare(get: () => unknown): void;
  /** An assignment to a constant is rewritten to set this, which throws the TypeError that the original would. */
  constant: unknown;
  exported: Record<string, unknown>;
};

/** A bundled solution. Calling it runs the top level. */
export type Body = (host: Host) => Promise<void>;

export { HOST } from "@orecart/loader/guest";

/** The folder in which a solution finds itself. */
export const HOME = "/solution";

/**
 * Matches the modules that are replaced by stand-ins: test runners, whose tests are skipped, and packages that would
 * need the network, a terminal or a project's own state.
 */
export const STAND_INS = /^(?:node:test|bun:test|vitest|@jest\/globals|mocha|uvu|aocrunner|prompt-sync|ora)$/;

/** The name of the error for an import that fails. */
export const IMPORT_ERROR = "ImportError";
/** The name of the error for something of Node's that QuickJS lacks. */
export const UNAVAILABLE = "Unavailable";
/** The name of the error for a call of `process.exit` that counts against a solution. */
export const EXITED = "Exited";
