// Keeps no states. A legal floor has at most 144 × 4 × 64 of them, so a cart that takes more steps is looping.
const MOST_STATES = 36_864;

export function oreRun(rows) {
  const squares = rows.map((text) => [...text]);
  let row = rows.findIndex((text) => text.includes("S"));
  let col = rows[row].indexOf("S");
  let dRow = 0;
  let dCol = 1;
  let ore = 0;

  for (let step = 0; step <= MOST_STATES; step++) {
    const square = squares[row + dRow]?.[col + dCol];
    if (square === undefined) return ore;
    if (square !== "#") {
      row += dRow;
      col += dCol;
    }
    if (square === "#") [dRow, dCol] = [-dRow, -dCol];
    else if (square === "/") [dRow, dCol] = [-dCol, -dRow];
    else if (square === "\\") [dRow, dCol] = [dCol, dRow];
    else if (square === "T") [dRow, dCol, squares[row][col]] = [-dCol, dRow, "t"];
    else if (square === "t") [dRow, dCol, squares[row][col]] = [dCol, -dRow, "T"];
    else if (square === "*") [ore, squares[row][col]] = [ore + 1, "."];
  }
  return -1;
}
