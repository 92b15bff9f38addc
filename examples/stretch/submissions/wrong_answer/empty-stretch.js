const [, ...profits] = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);

// This allows a stretch of no sections.
let best = 0;
let endingHere = 0;
for (const profit of profits) {
  endingHere = Math.max(endingHere, 0) + profit;
  best = Math.max(best, endingHere);
}
console.log(best);
