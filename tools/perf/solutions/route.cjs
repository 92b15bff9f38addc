const lines = require("node:fs").readFileSync("input.txt", "utf8").trim().split("\n");

const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
function cheapest(least, most) {
  const queue = [
    [0, 0, 0, 0, 0],
    [0, 0, 0, 1, 0],
  ];
  const seen = new Set();
  while (queue.length > 0) {
    const [cost, row, col, heading, run] = queue.pop();
    if (row === lines.length - 1 && col === lines[0].length - 1 && run >= least) return cost;
    const key = [row, col, heading, run].join();
    if (seen.has(key)) continue;
    seen.add(key);
    for (const next of [heading, (heading + 1) % 4, (heading + 3) % 4]) {
      const [r, c] = [row + STEPS[next][0], col + STEPS[next][1]];
      if (!lines[r]?.[c] || (next === heading ? run >= most : run < least)) continue;
      const total = cost + Number(lines[r][c]);
      let [low, high] = [0, queue.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (queue[middle][0] > total) low = middle + 1;
        else high = middle;
      }
      queue.splice(low, 0, [total, r, c, next, next === heading ? run + 1 : 1]);
    }
  }
}
console.log({ part1: cheapest(1, 3), part2: cheapest(4, 10) });
