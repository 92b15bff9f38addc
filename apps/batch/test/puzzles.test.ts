import { once } from "node:events";
import { existsSync } from "node:fs";
import { generateCubes, solveCubes } from "@orecart/core/cubes";
import { generateDish, solveDish } from "@orecart/core/dish";
import { generateRoute, solveRoute } from "@orecart/core/route";
import { describe, expect, test, vi } from "vitest";
import { workspace } from "./cli.ts";

const spaced = (rows, separator) => rows.map((row) => [...row].join(separator));
const gridForms = (rows) => [
  spaced(rows, ","),
  spaced(rows, "\t"),
  [`${rows.length} ${rows[0].length}`, ...rows],
  rows.map((row) => row.toLowerCase().replaceAll("...", "…")),
];

const PUZZLES = [
  {
    name: "dish",
    header: "file,status,part1,part2,loop_start,loop_length,message",
    rows: generateDish({ seed: 1, height: 9, width: 14 }),
    solve: solveDish,
    ownForms: gridForms,
    slip: { text: "0..0\nO..O\n", place: "line 1, column 1: found '0'" },
  },
  {
    name: "cubes",
    header: "file,status,part1,part2,message",
    rows: generateCubes({ seed: 1, games: 9 }),
    solve: solveCubes,
    ownForms: (rows) => [
      rows.map((row) => row.toUpperCase()),
      rows.map((row) => row.replaceAll(" ", "\u00a0 ")),
    ],
    slip: { text: "\n  Gmae 1: 3 red\n  Game 2: 1 red\n", place: 'line 2, column 3: found "Gmae"' },
  },
  {
    name: "route",
    header: "file,status,part1,part2,message",
    rows: generateRoute({ seed: 1, height: 9, width: 14 }),
    solve: solveRoute,
    ownForms: gridForms,
    slip: { text: "12l4\n1234\n", place: "line 1, column 3: found 'l'" },
  },
];

const answerOf = ({ part1, part2 }) => `${part1} ${part2}`;

describe.each(PUZZLES)("--puzzle $name", ({ name, header, rows, solve, ownForms, slip }) => {
  const clean = `${rows.join("\n")}\n`;
  const score = ["score", "--puzzle", name];

  test("untidy files score as the clean one does", () => {
    const forms = [
      clean,
      rows.join("\r"),
      `\ufeff${rows.join("\r\n")}`,
      Buffer.from(clean, "utf16le"),
      `\n\n${rows.map((row) => `  ${row} \t`).join("\n")}\n\n`,
      rows.join("\n\n"),
      `\`\`\`\n${clean}\`\`\`\n`,
      `Case three\n${clean}`,
      JSON.stringify({ rows }),
      `rows = ['${rows.join("', '")}'];`,
      ...ownForms(rows).map((form) => form.join("\n")),
    ];
    const files = Object.fromEntries(forms.map((form, index) => [`in/${index}.txt`, form]));
    const run = workspace(files).run([...score, "in"]);
    expect(run.stdout.split("\n")[0]).toBe(header);
    expect(run.rows.map(answerOf)).toEqual(forms.map(() => answerOf(solve(rows))));
    expect(run.status).toBe(0);
  });

  test("a bad file gets its cause and place, and costs no other row", () => {
    const files = {
      "in/a": slip.text,
      "in/b": `${clean}\n${clean}`,
      "in/c": "",
      "in/d": clean.repeat(40),
      "in/e": clean,
    };
    const run = workspace(files).run([...score, "in", "--max-file-size", "4K"]);
    expect(run.rows).toMatchObject([
      { status: "invalid", part1: "", message: expect.stringContaining(slip.place) },
      { status: "invalid", message: expect.stringContaining("JSON Lines") },
      { status: "invalid" },
      { part1: "", message: expect.stringContaining("--max-file-size") },
      { status: "ok" },
    ]);
    expect(run.status).toBe(1);
  });

  test("generated inputs score alike from every container, and as the library does", () => {
    const { run, read } = workspace();
    const outs = ["folder", "all.zip", "all.tar.gz", "all.jsonl"];
    for (const out of outs) run(["generate", "--puzzle", name, "--count", "3", "--out", out]);
    const lines = read("all.jsonl").trim().split("\n");
    const answers = lines.map((line) => answerOf(solve(JSON.parse(line).rows)));
    expect(new Set(answers).size).toBe(3);
    expect(run([...score, ...outs]).rows.map(answerOf)).toEqual(outs.flatMap(() => answers));
  });

  test("--expect checks both parts", () => {
    const { part1, part2 } = solve(rows);
    const claims = `file,part1,part2\na,${part1},${part2}\nb,${part1},${part2 + 1}\n`;
    const run = workspace({ a: clean, b: clean, "claims.csv": claims }).run([
      ...score,
      "a",
      "b",
      "--expect",
      "claims.csv",
    ]);
    expect(run.rows.map(({ match }) => match)).toEqual(["yes", "no"]);
    expect(run.status).toBe(1);
  });

  test("its input under another puzzle is refused with a hint", () => {
    const { run } = workspace({ a: clean });
    for (const other of ["cart", "dish", "cubes", "route"].filter((other) => other !== name)) {
      expect(run(["score", "a", "--puzzle", other]).rows).toMatchObject([
        { status: "invalid", message: expect.stringContaining(`try --puzzle ${name}`) },
      ]);
    }
  });
});

test("--spins takes any size, and gives the loop only when the spins complete it", () => {
  const { rows } = PUZZLES[0];
  const { run } = workspace({ a: rows.join("\n") });
  const spun = (spins) => run(["score", "a", "-p", "dish", "--spins", spins]).rows[0];
  expect(spun("0")).toMatchObject({ part2: String(solveDish(rows, { spins: 0 }).part2), loop_length: "" });
  for (const [text, spins] of [
    ["1e18", 10n ** 18n],
    ["1000000000000000001", 10n ** 18n + 1n],
  ]) {
    const { part2, loopStart, loopLength } = solveDish(rows, { spins });
    expect(spun(text)).toMatchObject({
      part2: `${part2}`,
      loop_start: `${loopStart}`,
      loop_length: `${loopLength}`,
    });
  }
});

test("a dish is undecided exactly when its loop outlasts --max-steps", () => {
  const rows = generateDish({ seed: 373, height: 60, width: 60 });
  const { loopStart, loopLength, part2 } = solveDish(rows);
  expect(loopStart + loopLength).toBeGreaterThan(301);
  const { run } = workspace({ "in/a": rows.join("\n"), "in/b": "O." });
  const scored = (...flags) => run(["score", "in", "-p", "dish", ...flags]).rows[0];
  expect(scored().part2).toBe(String(part2));
  expect(scored("--max-steps", String(loopStart + loopLength)).status).toBe("ok");
  expect(scored("--max-steps", String(loopStart + loopLength - 1))).toMatchObject({
    status: "undecided",
    part2: "",
    message: expect.stringContaining("--max-steps"),
  });
});

test("--bag sets the bag, in any order", () => {
  const { run } = workspace({ a: "Game 4: 20 red, 1 blue\nGame 7: 2 green\n" });
  expect(run(["score", "a", "-p", "cubes"]).rows[0].part1).toBe("7");
  expect(run(["score", "a", "-p", "cubes", "--bag", "Blue=1, red=20,green=0"]).rows[0].part1).toBe("4");
});

test("--min-run and --max-run set the rule for part2, and no route is -1", () => {
  const { run } = workspace({ a: "123\n456\n789\n" });
  expect(run(["score", "a", "-p", "route"]).stdout).toContain("a,ok,20,-1,");
  expect(run(["score", "a", "-p", "route", "--min-run", "1", "--max-run", "1"]).stdout).toContain(
    "a,ok,20,22,",
  );
});

test.each([
  ["score a -p dish --spins 1.5", "Expected a whole number"],
  ["score a -p cubes --bag red=1", "each colour once"],
  ["score a -p cubes --bag red=1,red=2,blue=3", "each colour once"],
  ["score a -p cubes --bag red=1,green=2,blue=3,pink=4", "each colour once"],
  ["score a -p cubes --bag red=1,green=2,blue=", "Expected a whole number"],
  ["score a -p route --min-run 0", "at least 1"],
  ["score a -p route --min-run 11", "--max-run is 10"],
  ["score a -p route --spins 3", "--spins is for --puzzle dish"],
  ["generate -p cubes -n 1 -o b --width 5", "no --width"],
  ["generate -p route -n 1 -o b --height 9999 --width 9999", "at most 4194304"],
])("%s is refused", (args, message) => {
  const run = workspace({ a: "1" }).run(args.split(" "));
  expect(run).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("a killed run resumes to the same bytes, and only under the same flags", async () => {
  const { run, start, path, read, write } = workspace();
  const lines = [1, 2, 3].map(
    (seed) => `${JSON.stringify(generateDish({ seed, height: 150, width: 150 }))}\n`,
  );
  write("in.jsonl", lines.join("").repeat(100));
  const score = (spins) => ["score", "in.jsonl", "-p", "dish", "--spins", spins, "--workers", "1"];
  const child = start([...score("500"), "--out", "out.csv"]);
  const closed = once(child, "close");
  const hasRows = () => existsSync(path("out.csv.resume")) && read("out.csv.resume").includes("in.jsonl#1");
  await vi.waitUntil(hasRows, { timeout: 100_000, interval: 5 });
  child.kill("SIGKILL");
  await closed;

  const changed = run([...score("501"), "--out", "out.csv", "--resume"]);
  expect(changed).toMatchObject({ status: 2, stderr: expect.stringContaining("spins") });
  expect(run([...score("500"), "--out", "out.csv", "--resume"]).stderr).toContain("already finished");
  expect(read("out.csv")).toBe(run(score("500")).stdout);
});
