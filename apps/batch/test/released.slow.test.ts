// What a release printed or stored keeps working. Mend the code when one of these fails, not the fixture.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { lacks } from "../../../packages/sandbox/test/machine.ts";
import { FIXTURES, parseCsv, workspace } from "./cli.ts";

const RELEASED = `${FIXTURES}/released`;
const saved = (name) => readFileSync(`${RELEASED}/${name}`, "utf8");
const savedJson = (name) => JSON.parse(saved(name));
const sha256 = (data) => createHash("sha256").update(data).digest("hex");

function prepare() {
  const space = workspace();
  cpSync(`${RELEASED}/inputs`, space.cwd, { recursive: true });
  const cwd = JSON.stringify(realpathSync(space.cwd)).slice(1, -1);
  return {
    ...space,
    run: (command, input) => space.run(command.split(" "), { input }),
    /** The start time is a little ahead, so that no input counts as changed after it. */
    restore: (from, to) =>
      space.write(
        to,
        saved(from)
          .replaceAll("<cwd>", () => cwd)
          .replace('"<started>"', String(Date.now() + 2000)),
      ),
  };
}

describe("output", () => {
  test.for(savedJson("outputs.json"))("$command", ({ command, input, status, stdout }) => {
    expect(prepare().run(command, input)).toMatchObject({ status, stdout: stdout.join("\n") });
  });

  test.for(savedJson("generated.json"))("$command", ({ command, sha256: digest }) => {
    const { run, path } = prepare();
    expect(run(command).status).toBe(0);
    const out = command.split(" ").at(-1);
    const bytes = readFileSync(path(out));
    expect(sha256(out.endsWith("gz") ? gunzipSync(bytes) : bytes)).toBe(digest);
  });
});

describe("flags", () => {
  const each = (flag, values) => values.replace(/\S+/g, `${flag} $&`);
  const strategies =
    "auto hash-set floyd brent gosper nivasch nivasch-multi sedgewick bitmap step-bound switch-graph";
  const puzzle = `-p dish ${each("--puzzle", "cubes route cart")} --strict ${each("--strategy", strategies)}
    --max-steps 1e6 --spins 1e9 --bag red=1,green=2,blue=3 --min-run 1 --max-run 3`;
  const limits = "--max-file-size 1M --max-zip-size 2G --max-expansion 10 --max-depth 2";
  const output = "-o a --out a -q --quiet";
  const pipeline = `${output} --format jsonl --format csv --excel --expect a.csv --report a.html --include *
    --exclude b -w 1 --workers 1 --resume --shard 1/2 ${limits}`;

  // The first flag that is unknown or badly given is the one reported, so all those before it were accepted.
  test.for([
    ["score", `a ${puzzle} ${pipeline}`],
    ["show", `a ${puzzle} ${limits} --svg a.svg --html a.html`],
    [
      "judge",
      `a ${pipeline} --feedback a --suite a --max-work 1 --max-memory 8M --max-output 0 --max-seconds 1
      --max-source-size 1M ${each("--layout", "files folders moodle blackboard brightspace gradescope canvas")}`,
    ],
    ["merge", `a ${output} --expect a.csv`],
    [
      "generate",
      `${output} -n 1 --count 1 -p cart --puzzle cart --seed 1 --height 2 --width 2
      ${each("--kind", "open walled mirror-heavy switch-heavy large")}`,
    ],
    ["suite", `${output} --seed 1`],
    [
      "hunt",
      "--goal exit --goal loop --seconds 1 --rounds 1 --seed 1 --height 2 --width 2 -w 1 --workers 1 -q --quiet",
    ],
  ])("%s accepts every one", ([command, flags]) => {
    expect(workspace().run([command, ...flags.split(/\s+/), "--never-a-flag"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("unknown option '--never-a-flag'"),
    });
  });
});

describe("suites", () => {
  const { builtIn, pairs } = savedJson("suites.json");

  test("the built-in one keeps its id, floors and answers", () => {
    const { stdout, stderr } = workspace().run(["suite"]);
    const floors = stdout.trim().split("\n").map(JSON.parse);
    expect(stderr).toContain(builtIn.id);
    expect(sha256(JSON.stringify(floors.map(({ id, rows, expected }) => [id, rows, expected])))).toBe(
      builtIn.sha256,
    );
  });

  test("one in JSON Lines gives a class the same columns and grades", () => {
    const { status, stdout } = prepare().run("judge class --suite suite.jsonl --workers 1");
    // A message is for people, and its wording is free to improve.
    const grades = (text) => parseCsv(text).map((row) => Object.entries({ ...row, message: !!row.message }));
    expect([status, grades(stdout)]).toEqual([0, grades(saved("grades.csv"))]);
  });

  test("one in .in and .ans pairs keeps its id", () => {
    const row = JSON.parse(prepare().run("judge class/fay --suite suite --format jsonl").stdout);
    expect(row).toEqual({ ...pairs, message: expect.any(String) });
  });
});

describe("a resume file", () => {
  test.for(savedJson("resume/runs.json"))("$name goes on, or is judged again", (stored) => {
    const { name, command, status } = stored;
    const { run, read, restore, cwd, path } = prepare();
    cpSync(`${RELEASED}/changed`, cwd, { recursive: true });
    restore(`resume/${name}.resume`, "out.resume");
    const resumed = run(`${command} --out out --resume`);
    const isJudge = command.startsWith("judge");
    expect([resumed.status, resumed.stderr.includes("judged again")]).toEqual([status, isJudge]);
    expect(read("out")).toBe(isJudge ? run(command).stdout : saved(`resume/${name}.whole`));
    expect(readdirSync(cwd)).not.toContain("out.resume");
    // The pages are made from the stored rows too.
    if (name === "report") expect(read("report.html")).toContain("ST*.");
    if (name === "judge") {
      const [, { mistake }] = parseCsv(read("out"));
      expect(mistake).not.toBe("");
      expect(readdirSync(path("pages"))).toHaveLength(7);
      for (const page of ["pages/bo.md", "report.html"]) expect(read(page).toLowerCase()).toContain(mistake);
    }
  });
});

describe("shards", () => {
  test.for(savedJson("shards/runs.json"))("$name merges, with $stored of 2 parts stored", (parts) => {
    const { name, command, stored, status } = parts;
    const { run, write, restore } = prepare();
    // Past the first 256, a manifest's digest takes in only a sample of loose files.
    if (name === "folder")
      for (let at = 0; at < 260; at++) write(`many/${100 + at}`, `S${"*".repeat(at % 7)}`);
    for (const index of [1, 2]) {
      if (index > stored) run(`${command} --shard ${index}/2 --out part${index}`);
      else
        for (const end of ["", ".shard.json"]) restore(`shards/${name}.${index}${end}`, `part${index}${end}`);
    }
    expect(run("merge part2 part1")).toMatchObject({ status, stdout: saved(`shards/${name}.whole`) });
  });

  test("a stored shard of judge is not merged with a new one, and the message says why", () => {
    const { run, restore } = prepare();
    for (const end of ["", ".shard.json"]) restore(`shards/judge.2${end}`, `part2${end}`);
    run("judge class --suite suite.jsonl --workers 1 --shard 1/2 --out part1");
    expect(run("merge part1 part2")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("part2 was written by an earlier release than part1"),
    });
  });
});

/** A run that is judged again is graded by today's rules: on today's suites, and with no points for what does not compile. */
function gradesIn(text) {
  return parseCsv(text).map(({ submission, learner, verdict, mistake, points, late }) => ({
    ...{ submission, learner, verdict, mistake, late },
    points: points && verdict === "compile-error" ? "" : points,
  }));
}

describe("what a480746 stored", () => {
  const prepareLater = () => {
    const space = prepare();
    cpSync(`${RELEASED}/a480746/inputs`, space.cwd, { recursive: true });
    return space;
  };

  test.for(savedJson("a480746/resume/runs.json"))(
    "the run $name goes on",
    ({ name, command, status }, { skip }) => {
      skip(name === "native" && lacks(["python3"]));
      const { run, read, restore } = prepareLater();
      restore(`a480746/resume/${name}.resume`, "out.resume");
      expect(run(`${command} --out out --resume`)).toMatchObject({
        status,
        stderr: expect.stringContaining(command.startsWith("judge") ? "judged again" : "already finished"),
      });
      const rowsIn = command.startsWith("judge") ? gradesIn : parseCsv;
      expect(rowsIn(read("out"))).toEqual(rowsIn(saved(`a480746/resume/${name}.whole`)));
    },
  );

  test.for(savedJson("a480746/shards/runs.json"))("the parts of $name merge", ({ name, status }) => {
    const { run, restore } = prepareLater();
    for (const part of ["1", "2", "1.shard.json", "2.shard.json"])
      restore(`a480746/shards/${name}.${part}`, `part${part}`);
    expect(run("merge part2 part1")).toMatchObject({ status, stdout: saved(`a480746/shards/${name}.whole`) });
  });

  test("a suite keeps its groups, and a regrade agrees with the stored grades", () => {
    const { run, restore } = prepareLater();
    for (const name of ["walls-suite.jsonl", "walls-grades.csv"]) restore(`a480746/${name}`, name);
    const { status, rows } = run(
      "judge caves --puzzle walls.js --suite walls-suite.jsonl --points 30 --expect walls-grades.csv -w 1",
    );
    expect([status, rows]).toMatchObject([0, parseCsv(saved("a480746/walls-grades.csv"))]);
  });
});

describe("what edd204f stored", () => {
  const prepareLatest = () => {
    const space = prepare();
    for (const commit of ["a480746", "edd204f"])
      cpSync(`${RELEASED}/${commit}/inputs`, space.cwd, { recursive: true });
    return space;
  };
  const withoutMessages = (text) =>
    text.startsWith("{")
      ? text.split("\n").map((line) => line.replace(/"message":".*"/, ""))
      : text.startsWith("submission")
        ? gradesIn(text)
        : parseCsv(text);

  test.for(savedJson("edd204f/resume/runs.json"))(
    "the run $name goes on",
    ({ name, command, out, status }) => {
      const { run, read, restore } = prepareLatest();
      restore(`edd204f/resume/${name}.resume`, `${out}.resume`);
      expect(run(`${command} --out ${out} --resume`)).toMatchObject({
        status,
        stderr: expect.stringContaining(command.startsWith("judge") ? "judged again" : "already finished"),
      });
      expect(withoutMessages(read(out))).toEqual(withoutMessages(saved(`edd204f/resume/${name}.whole`)));
    },
  );

  test("a copy of an entry that was scored before the break is still seen", () => {
    const { run, read, write, restore } = prepareLatest();
    write("contest/bo/1.txt", read("contest/ada/1.txt"));
    restore("edd204f/resume/leaderboard.resume", "out.resume");
    run("score contest --leaderboard board.csv --rank steps --workers 1 --out out --resume");
    expect(parseCsv(read("board.csv")).find(({ learner }) => learner === "bo").same_as).toBe("ada");
  });

  test.for(savedJson("edd204f/shards/runs.json"))("$name merges, with $stored of 2 parts stored", (parts) => {
    const { name, command, stored, status } = parts;
    const { run, restore } = prepareLatest();
    for (const index of [1, 2]) {
      if (index > stored) run(`${command} --shard ${index}/2 --out part${index}`);
      else
        for (const end of ["", ".shard.json"])
          restore(`edd204f/shards/${name}.${index}${end}`, `part${index}${end}`);
    }
    expect(run("merge part2 part1")).toMatchObject({ status, stdout: saved(`edd204f/shards/${name}.whole`) });
  });

  test("its scores and its grades serve as claims, and its suite opens", () => {
    const { run, restore } = prepareLatest();
    for (const name of ["scores.jsonl", "walls-suite.jsonl", "walls-grades.csv"])
      restore(`edd204f/${name}`, name);
    expect(new Set(run("score floors --expect scores.jsonl").rows.map(({ match }) => match))).toEqual(
      new Set(["yes"]),
    );
    const regrade =
      "judge caves --puzzle walls.js --suite walls-suite.jsonl --points 30 --expect walls-grades.csv -w 1";
    expect(run(regrade).status).toBe(0);
  });
});
