const oreRun = (rows: string[]): number => {
  let r = rows.findIndex((row) => row.includes("S"));
  let c = rows[r].indexOf("S");
  let [dr, dc] = [0, 1];
  const flipped: Record<string, boolean> = {};
  const taken = new Set<string>();
  for (let i = 0; i < 40000; i++) {
    const ahead = rows[r + dr][c + dc];
    if (ahead === undefined) return taken.size;
    if (ahead === "#") [dr, dc] = [-dr, -dc];
    else [r, c] = [r + dr, c + dc];
    if (ahead === "*") taken.add(`${r} ${c}`);
    if (ahead === "/") [dr, dc] = [-dc, -dr];
    if (ahead === "\\") [dr, dc] = [dc, dr];
    if (ahead === "T") {
      [dr, dc] = flipped[`${r} ${c}`] ? [dc, -dr] : [-dc, dr];
      flipped[`${r} ${c}`] = !flipped[`${r} ${c}`];
    }
  }
  return -1;
};
