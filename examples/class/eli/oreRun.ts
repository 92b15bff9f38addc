function oreRun(rows: string[]): number {
  let ore = 0;
  for (const square of rows[0]) {
    if (square === "\") break;
    if (square === "*") ore++;
  }
  return ore;
}
