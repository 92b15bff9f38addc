const [, ...profits] = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);

console.log(profits.reduce((total, profit) => total + profit));
