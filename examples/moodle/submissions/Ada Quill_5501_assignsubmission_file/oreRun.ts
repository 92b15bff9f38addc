const ROW_STEP = [-1, 0, 1, 0];
const COL_STEP = [0, 1, 0, -1];

export function oreRun(rows: string[]): number {
  const floor = rows.map((row) => [...row]);
  let row = rows.findIndex((text) => text.includes("S"));
  let col = rows[row].indexOf("S");
  let heading = 1;
  let ore = 0;
  // With more steps than states, some state has come twice.
  for (let steps = 0; steps <= 12 * 12 * 4 * 64; steps++) {
    const square = floor[row + ROW_STEP[heading]]?.[col + COL_STEP[heading]];
    if (square === undefined) return ore;
    if (square === "#") {
      heading ^= 2;
      continue;
    }
    row += ROW_STEP[heading];
    col += COL_STEP[heading];
    if (square === "/") heading ^= 1;
    if (square === "\\") heading ^= 3;
    if (square === "*") [ore, floor[row][col]] = [ore + 1, "."];
    if (square === "T") [heading, floor[row][col]] = [(heading + 3) % 4, "t"];
    if (square === "t") [heading, floor[row][col]] = [(heading + 1) % 4, "T"];
  }
  return -1;
}
