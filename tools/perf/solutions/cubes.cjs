const lines = require("node:fs").readFileSync("input.txt", "utf8").trim().split("\n");

let ids = 0;
let powers = 0;
for (const line of lines) {
  const most = { red: 0, green: 0, blue: 0 };
  for (const [, count, colour] of line.matchAll(/(\d+) (\w+)/g))
    most[colour] = Math.max(most[colour], +count);
  if (most.red <= 12 && most.green <= 13 && most.blue <= 14) ids += Number(line.match(/\d+/)[0]);
  powers += most.red * most.green * most.blue;
}
console.log(ids);
console.log(powers);
