// The rules word for word, sharing no code with the engine.
const MOVE = { north: [-1, 0], east: [0, 1], south: [1, 0], west: [0, -1] };
const BACK = { north: "south", south: "north", east: "west", west: "east" };
const SLASH = { east: "north", north: "east", west: "south", south: "west" };
const BACKSLASH = { east: "south", south: "east", west: "north", north: "west" };
const LEFT = { north: "west", west: "south", south: "east", east: "north" };

export function literalRun(rows, { start, maxSteps = Infinity, onStep } = {}) {
  const startRow = rows.findIndex((row) => row.includes("S"));
  let { row, col, heading } = start ?? { row: startRow, col: rows[startRow].indexOf("S"), heading: "east" };
  const taken = new Set();
  const odd = new Set();
  const seen = new Map();
  for (let steps = 0; steps <= maxSteps; steps++) {
    const state = `${row},${col},${heading}|${[...odd].sort().join(";")}`;
    if (seen.has(state)) {
      const loopStart = seen.get(state);
      return { outcome: "loop", score: -1, ore: taken.size, loopStart, loopLength: steps - loopStart };
    }
    seen.set(state, steps);
    const ahead = [row + MOVE[heading][0], col + MOVE[heading][1]];
    const square = rows[ahead[0]]?.[ahead[1]];
    if (square === undefined) return { outcome: "exit", score: taken.size, ore: taken.size, steps };
    if (square === "#") heading = BACK[heading];
    else [row, col] = ahead;
    if (square === "*") taken.add(`${ahead}`);
    if (square === "/") heading = SLASH[heading];
    if (square === "\\") heading = BACKSLASH[heading];
    if (square === "T") {
      const wasOdd = odd.delete(`${ahead}`);
      if (!wasOdd) odd.add(`${ahead}`);
      heading = wasOdd ? BACK[LEFT[heading]] : LEFT[heading];
    }
    onStep?.({ row, col, heading, step: steps + 1 });
  }
  return { outcome: "undecided", steps: maxSteps };
}
