import { isLevel, left, right, Way } from "./compass";

const GIVE_UP = 10_000;

export default function oreRun(rows: string[]): number {
  const width = rows[0].length;
  const start = rows.join("").indexOf("S");
  let [r, c, way] = [Math.floor(start / width), start % width, Way.East];
  const arrivals = new Array(rows.length * width).fill(0);
  let ore = 0;
  for (let step = 0; step < GIVE_UP; step++) {
    const nextR = r + Number(way === Way.South) - Number(way === Way.North);
    const nextC = c + Number(way === Way.East) - Number(way === Way.West);
    const tile = rows[nextR]?.[nextC];
    if (!tile) return ore;
    if (tile === "#") {
      way = left(left(way));
      continue;
    }
    [r, c] = [nextR, nextC];
    const count = ++arrivals[r * width + c];
    if (tile === "*" && count === 1) ore++;
    else if (tile === "/") way = isLevel(way) ? left(way) : right(way);
    else if (tile === "\\") way = isLevel(way) ? right(way) : left(way);
    else if (tile === "T") way = count % 2 === 1 ? left(way) : right(way);
  }
  return -1;
}
