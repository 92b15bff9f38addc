import { isatty } from "node:tty";
import picocolors from "picocolors";

const PIPE_COLUMNS = 120;
const FEWEST_COLUMNS = 20;

/** Standard output, as a drawing needs to know it. */
export function screen() {
  const { COLUMNS, FORCE_COLOR, NO_COLOR, TERM } = process.env;
  const onTerminal = isatty(1);
  const isWanted = FORCE_COLOR ? FORCE_COLOR !== "0" : onTerminal && TERM !== "dumb";
  const columns =
    Number.parseInt(COLUMNS ?? "", 10) || (onTerminal && process.stdout.columns) || PIPE_COLUMNS;
  return {
    columns: Math.max(FEWEST_COLUMNS, columns),
    colors: picocolors.createColors(isWanted && !NO_COLOR),
  };
}
