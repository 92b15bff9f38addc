import { type CartEvent, parseFloor, simulate, trace } from "@orecart/core";
import { counted } from "@orecart/messages";

const MOST_STEPS = 40;
const ARROWS = { north: "^", east: ">", south: "v", west: "<" };
const EVENTS: Record<CartEvent, string> = {
  move: "rolls on",
  ore: "takes ore",
  mirror: "turns at a mirror",
  bounce: "bounces off a buffer",
  "switch-left": "turns left at a switch",
  "switch-right": "turns right at a switch",
};

/** Describes the correct path in Markdown paragraphs: a map, a table of the first steps, and how the run ends. */
export function describePath(rows: readonly string[]): string[] {
  const floor = parseFloor(rows);
  const run = simulate(floor);
  const steps = run.outcome === "loop" ? run.loopStart + run.loopLength : run.steps;
  const map = rows.map((row) => [...row]);
  const table = [
    "| Step | Row | Column | The cart | and faces |",
    "|---:|---:|---:|---|---|",
    `| 0 | ${floor.start.row} | ${floor.start.col} | starts | east |`,
  ];
  for (const { step, row, col, heading, event } of trace(floor)) {
    if (step > steps) break;
    if (map[row][col] === ".") map[row][col] = ARROWS[heading];
    if (step <= MOST_STEPS) table.push(`| ${step} | ${row} | ${col} | ${EVENTS[event]} | ${heading} |`);
  }

  const ending =
    run.outcome === "loop"
      ? `After step ${steps} its square, its heading and every switch are as they were ${run.loopStart === 0 ? "at the start" : `after step ${run.loopStart}`}, so it never leaves.`
      : `It leaves the floor after ${counted(steps, "step")}, with ${run.outcome === "exit" ? run.ore : 0} ore.`;
  const drawn = map.map((row) => row.join("")).join("\n");
  return [
    ...(drawn === rows.join("\n")
      ? []
      : ["Arrows show which way the cart first crosses each plain square.", `\`\`\`text\n${drawn}\n\`\`\``]),
    table.join("\n"),
    steps > MOST_STEPS ? `Those are the first ${MOST_STEPS} steps. ${ending}` : ending,
  ];
}
