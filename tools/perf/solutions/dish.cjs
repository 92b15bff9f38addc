const lines = require("node:fs").readFileSync("input.txt", "utf8").trim().split("\n");

const turn = (grid) => grid[0].map((_, col) => grid.map((row) => row[col]).reverse());
const load = (grid) =>
  grid.reduce((sum, row, at) => sum + row.filter((c) => c === "O").length * (grid.length - at), 0);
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
