/** An ordinary script for each puzzle but the cart, and edits that make it wrong. */

export type ScriptClass = { script: string; slips: [from: string, to: string][] };

const READ = `const lines = require("fs").readFileSync("input.txt", "utf8").trim().split("\\n");\n`;

const DISH = `${READ}
const turn = (grid) => grid[0].map((_, col) => grid.map((row) => row[col]).reverse());
const load = (grid) => grid.reduce((sum, row, at) => sum + row.filter((c) => c === "O").length * (grid.length - at), 0);
function tilt(grid) {
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid[0].length; col++) {
      for (let at = row; at > 0 && grid[at][col] === "O" && grid[at - 1][col] === "."; at--) {
        [grid[at - 1][col], grid[at][col]] = ["O", "."];
      }
    }
  }
  return grid;
}
console.log("Part 1:", load(tilt(lines.map((line) => [...line]))));
const seen = new Map();
const loads = [];
let grid = lines.map((line) => [...line]);
while (!seen.has(JSON.stringify(grid))) {
  seen.set(JSON.stringify(grid), loads.push(load(grid)) - 1);
  for (let side = 0; side < 4; side++) grid = turn(tilt(grid));
}
const start = seen.get(JSON.stringify(grid));
console.log("Part 2:", loads[start + ((1e9 - start) % (loads.length - start))]);
`;

const CUBES = `${READ}
let ids = 0;
let powers = 0;
for (const line of lines) {
  const most = { red: 0, green: 0, blue: 0 };
  for (const [, count, colour] of line.matchAll(/(\\d+) (\\w+)/g)) most[colour] = Math.max(most[colour], +count);
  if (most.red <= 12 && most.green <= 13 && most.blue <= 14) ids += Number(line.match(/\\d+/)[0]);
  powers += most.red * most.green * most.blue;
}
console.log(ids);
console.log(powers);
`;

const ROUTE = `${READ}
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];
function cheapest(least, most) {
  const queue = [[0, 0, 0, 0, 0], [0, 0, 0, 1, 0]];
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
`;

export const SCRIPT_CLASSES: Record<string, ScriptClass> = {
  dish: {
    script: DISH,
    slips: [
      ["1e9", "999999999"],
      ["(grid.length - at)", "(grid[0].length - at)"],
    ],
  },
  cubes: {
    script: CUBES,
    slips: [
      ["<= 12", "< 12"],
      ["red: 0, green: 0, blue: 0", "red: 1, green: 1, blue: 1"],
    ],
  },
  route: {
    script: ROUTE,
    slips: [
      [", [0, 0, 0, 1, 0]]", "]"],
      [" && run >= least", ""],
    ],
  },
};
