/** What a bundled solution is given by whatever runs it. */
export type Host = {
  /** One of Node's modules, or a stand-in. */
  require(name: string): unknown;
  /** Throws an ImportError. */
  missing(message: string): never;
  /** A module that holds the input's text. */
  input(): unknown;
  meta(path: string, isEntry: boolean): object;
  /** Offers the puzzle's function. `get` throws if there is none. */
  declare(get: () => unknown): void;
  /** An assignment to a constant is rewritten to set this, which throws the TypeError that the original would. */
  constant: unknown;
  exported: Record<string, unknown>;
};

export { HOST } from "@orecart/loader/guest";

/** The folder in which a solution finds itself. */
export const HOME = "/solution";

/**
 * Matches the modules that are replaced by stand-ins: test runners, whose tests are skipped, and frameworks that
 * would need the network or a project's own state.
 */
export const STAND_INS = /^(?:node:test|bun:test|vitest|@jest\/globals|mocha|uvu|aocrunner)$/;
