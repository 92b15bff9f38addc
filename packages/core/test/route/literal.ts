/** Dijkstra's search over position, direction and run length, one square at a time. */
export function literalCost(rows, { minRun, maxRun }) {
  if (rows.length === 1 && rows[0].length === 1) return 0;
  const byCost = [
    [
      [0, 0, 0, 1, 0],
      [0, 0, 1, 0, 0],
    ],
  ];
  const seen = new Set();
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const state of byCost[cost] ?? []) {
      if (seen.has(state.join())) continue;
      seen.add(state.join());
      const [row, col, down, right, run] = state;
      if (row === rows.length - 1 && col === rows[0].length - 1 && run >= minRun) return cost;
      const moves = run < maxRun ? [[down, right, run + 1]] : [];
      if (run >= minRun) moves.push([right, down, 1], [-right, -down, 1]);
      for (const move of moves) {
        const digit = rows[row + move[0]]?.[col + move[1]];
        if (digit === undefined) continue;
        byCost[cost + Number(digit)] ??= [];
        byCost[cost + Number(digit)].push([row + move[0], col + move[1], ...move]);
      }
    }
  }
  return -1;
}
