function oreRun(rows) {
  y = rows.findIndex((line) => line.includes("S"));
  x = rows[y].indexOf("S");
  let [dx, dy] = [1, 0];
  let turnLeft = true;
  const ore = new Set();
  const seen = new Set();
  while (!seen.has([x, y, dx, dy, turnLeft].join())) {
    seen.add([x, y, dx, dy, turnLeft].join());
    const next = (rows[y + dy] || "")[x + dx];
    if (!next) return ore.size;
    if (next == "#") {
      [dx, dy] = [-dx, -dy];
      continue;
    }
    x += dx;
    y += dy;
    if (next == "*") ore.add(x + "," + y);
    if (next == "/") [dx, dy] = [-dy, -dx];
    if (next == "\\") [dx, dy] = [dy, dx];
    if (next == "T") {
      console.log("switch at", x, y, turnLeft ? "left" : "right");
      [dx, dy] = turnLeft ? [dy, -dx] : [-dy, dx];
      turnLeft = !turnLeft;
    }
  }
  return -1;
}

console.log(oreRun(["S.*.*"]));
