/** The dish's rules, word for word. */
const MOVES = { north: [-1, 0], west: [0, -1], south: [1, 0], east: [0, 1] };

export function literalTilt(rows, direction) {
  const grid = rows.map((row) => [...row]);
  const [down, right] = MOVES[direction];
  for (let moved = true; moved; ) {
    moved = false;
    for (const [row, squares] of grid.entries()) {
      for (const col of squares.keys()) {
        if (squares[col] !== "O" || grid[row + down]?.[col + right] !== ".") continue;
        squares[col] = ".";
        grid[row + down][col + right] = "O";
        moved = true;
      }
    }
  }
  return grid.map((squares) => squares.join(""));
}

export const literalSpin = (rows) => Object.keys(MOVES).reduce(literalTilt, rows);

export const literalLoad = (rows) =>
  rows.reduce((total, row, index) => total + (row.split("O").length - 1) * (rows.length - index), 0);

/** Every state up to the first repeat. */
export function literalHistory(rows) {
  const seen: string[] = [];
  let state = rows;
  for (; !seen.includes(state.join()); state = literalSpin(state)) seen.push(state.join());
  const loopStart = seen.indexOf(state.join());
  const loopLength = seen.length - loopStart;
  const after = (spins) => {
    const index =
      spins < loopStart
        ? Number(spins)
        : loopStart + Number((BigInt(spins) - BigInt(loopStart)) % BigInt(loopLength));
    return seen[index].split(",");
  };
  return { loopStart, loopLength, after };
}
