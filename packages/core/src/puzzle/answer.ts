/** One input, line by line. */
export type Rows = readonly string[];

/**
 * A cell for each answer and further column. It may add a `message`, and a solver that gives up returns
 * `status: "undecided"` in place of the answers.
 */
export type Answer = Readonly<Record<string, number | bigint | string | undefined>>;
