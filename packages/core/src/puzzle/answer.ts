/** One input, line by line. */
export type Rows = readonly string[];

export type Json = number | string | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/**
 * What a solver returns: a value for each of the puzzle's `answers` and `columns`, and perhaps a `message`. A
 * solver that gives up returns `status: "undecided"` in place of the answers.
 */
export type Answer = Readonly<Record<string, Json | bigint | undefined>>;

/** A part that only some commands need may be given as a function that loads it. */
export type Lazy<T> = T | (() => T | Promise<T>);
