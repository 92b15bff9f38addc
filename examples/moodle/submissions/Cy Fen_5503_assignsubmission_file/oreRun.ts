export function oreRun(rows: readonly string[]): number {
  let row = rows.findIndex((text) => text.includes("S"));
  let col = rows[row].indexOf("S");
  let dRow = 0;
  let dCol = 1;
  const taken = new Set<string>();
  const switchBits = new Map<string, number>();
  let parities = 0;

  for (;;) {
    const square = rows[row + dRow]?.[col + dCol];
    if (square === undefined) return taken.size;
    if (square === "#") {
      dRow = -dRow;
      dCol = -dCol;
      continue;
    }
    row += dRow;
    col += dCol;
    if (square === "*") {
      taken.add(`${row},${col}`);
    } else if (square === "/") {
      [dRow, dCol] = [-dCol, -dRow];
    } else if (square === "\\") {
      [dRow, dCol] = [dCol, dRow];
    } else if (square === "T") {
      // One bit a switch is plenty for the puzzle's six.
      const place = `${row},${col}`;
      const bit = switchBits.get(place) ?? 1 << switchBits.size;
      switchBits.set(place, bit);
      [dRow, dCol] = parities & bit ? [dCol, -dRow] : [-dCol, dRow];
      parities ^= bit;
    }
  }
}
