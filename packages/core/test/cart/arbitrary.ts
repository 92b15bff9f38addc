import fc from "fast-check";

const MIXES = ["....*#/\\T", "..*/\\/\\#", "TT.#/\\*", "TTTT#.", "........*##/\\T", "##T./"];

/** Small floors. Most have a wall, since open ones are over before anything interesting happens. */
export const floors = fc
  .record({
    height: fc.integer({ min: 1, max: 9 }),
    width: fc.integer({ min: 1, max: 9 }),
    mix: fc.constantFrom(...MIXES),
    picks: fc.array(fc.nat(1000), { minLength: 82, maxLength: 82 }),
    wall: fc.constantFrom("none", "closed", "closed", "gap"),
  })
  .map(({ height, width, mix, picks, wall }) => {
    const squares = picks.slice(0, height * width).map((pick) => mix[pick % mix.length]);
    squares[picks[81] % squares.length] = "S";
    const rows = Array.from({ length: height }, (_, row) =>
      squares.slice(row * width, (row + 1) * width).join(""),
    );
    if (wall === "none") return rows;
    const edge = "#".repeat(width + 2);
    return [wall === "gap" ? `#.${edge.slice(2)}` : edge, ...rows.map((row) => `#${row}#`), edge];
  });

/** A floor with a start on any square but a buffer. */
export const floorsWithStart = fc
  .tuple(floors, fc.nat(), fc.constantFrom("north", "east", "south", "west"))
  .map(([rows, pick, heading]) => {
    const open = rows.flatMap((text, row) =>
      [...text].flatMap((square, col) => (square === "#" ? [] : [{ row, col }])),
    );
    return { rows, start: { ...open[pick % open.length], heading } };
  });
